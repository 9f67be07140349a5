#include "ui/objects/objects_feature.h"

#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "ui/canvas/level_canvas.h"
#include "ui/context/edit_router.h"
#include "ui/context/shell.h"
#include "ui/context/tool_action.h"

#include <QCoreApplication>
#include <QSettings>
#include <QToolButton>

namespace tilestride::ui {

namespace {

class Objects {
    Q_DECLARE_TR_FUNCTIONS(Objects)

public:
    static void addToolActions(EditorContext& context) {
        const auto add = [&](const char* tool, const QString& text, const char* icon,
                             const char* key) {
            addToolAction(context, tool, {.text = text, .group = 30, .icon = icon, .keys = {key}});
        };
        add(tool::selectObjects, tr("Select Objects"), "select-objects", "S");
        add(tool::block, tr("Block"), "block", "K");
        add(tool::spawn, tr("Player Spawn"), "spawn", "A");
        add(tool::goal, tr("Goal"), "goal", "G");
    }

    static void addSnapOption(EditorContext& context,
                              const std::shared_ptr<ObjectToolOptions>& options) {
        const QString id = "object.snapToGrid";
        options->snapToGrid = context.settings.value(id, options->snapToGrid).toBool();
        const auto toggle = [&context, options, id] {
            options->snapToGrid = !options->snapToGrid;
            context.settings.setValue(id, options->snapToGrid);
            context.tools.changed.notify();
        };
        auto* button = new QToolButton;
        button->setObjectName("options.snapToGrid");
        button->setDefaultAction(
            context.actions.add({.id = id,
                                 .text = tr("Snap to Grid"),
                                 .menu = Menu::Object,
                                 .icon = "snap",
                                 .run = toggle,
                                 .checked = [options] { return options->snapToGrid; }}));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        context.shell.addToolOptions({tool::selectObjects, tool::block}, button);
    }

    static void handleEditCommands(EditorContext& context) {
        const auto handle = [&](EditCommand command, void (*run)(Workspace&)) {
            context.editRouter.handleWhile(
                [&context] { return isObjectToolCurrent(context.tools); }, &context.canvas, command,
                [&context, run] { run(context.workspace); });
        };
        handle(EditCommand::Delete, deleteSelectedEntities);
        handle(EditCommand::Duplicate, duplicateSelectedEntities);
        handle(EditCommand::SelectAll, selectAllEntities);
        handle(EditCommand::SelectNone,
               [](Workspace& workspace) { workspace.selectedEntities.set({}); });
    }
};

} // namespace

void installObjects(EditorContext& context) {
    Objects::addSnapOption(context, addObjectTools(context.tools, context.workspace));
    Objects::addToolActions(context);
    Objects::handleEditCommands(context);
}

} // namespace tilestride::ui
