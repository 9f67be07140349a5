#include "ui/level/prefabs/prefabs_feature.h"

#include "core/edit/workspace.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/edit_router.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/context/shell.h"
#include "ui/level/prefabs/prefab_actions.h"
#include "ui/level/prefabs/prefab_drop.h"
#include "ui/level/prefabs/prefab_palette.h"

#include <QToolBar>
#include <QVBoxLayout>

namespace tilestride::ui {

void installPrefabs(EditorContext& context) {
    auto* palette = new PrefabPalette(context);
    addPrefabActions(context, palette);
    acceptPrefabDrops(context);
    const auto action = [&](const QString& name) { return context.actions.find("prefab." + name); };

    palette->setContextMenuPolicy(Qt::ActionsContextMenu);
    palette->addActions({action("edit"), action("rename"), action("duplicate"),
                         action("selectInstances"), action("delete")});
    QObject::connect(palette, &QListView::doubleClicked, action("edit"), &QAction::trigger);
    context.editRouter.handle(palette, EditCommand::Duplicate,
                              [duplicate = action("duplicate")] { duplicate->trigger(); });
    context.editRouter.handle(palette, EditCommand::Delete,
                              [remove = action("delete")] { remove->trigger(); });

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makePanelBar({action("new"), action("fromSelection"), action("duplicate"),
                                    action("edit"), action("selectInstances"), action("delete")}));
    layout->addWidget(palette, 1);
    context.shell.addPanel({"prefabs", PrefabPalette::tr("Prefabs"), PanelPlace::RightTop,
                            [&context] { return !context.workspace.project().prefabs.empty(); }},
                           panel);
}

} // namespace tilestride::ui
