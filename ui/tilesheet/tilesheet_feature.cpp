#include "ui/tilesheet/tilesheet_feature.h"

#include "core/edit/ops/sheet_ops.h"
#include "core/tools/atlas/atlas_select_tool.h"
#include "core/tools/timeline/clip_editor.h"
#include "ui/canvas/level_canvas.h"
#include "ui/context/action_table.h"
#include "ui/context/collection_chooser.h"
#include "ui/context/panel_parts.h"
#include "ui/context/shell.h"
#include "ui/tilesheet/add_sheet.h"
#include "ui/tilesheet/tile_marks.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QToolBar>

namespace tilestride::ui {
namespace {

void addTileActions(EditorContext& context) {
    Workspace& workspace = context.workspace;
    const auto hasTiles = [&workspace] {
        return workspace.currentSheet() && !workspace.selectedTiles->empty();
    };
    const auto allSolid = [&workspace, hasTiles] {
        return hasTiles() && areSolid(*workspace.currentSheet(), *workspace.selectedTiles);
    };
    const auto toggleSolid = [&workspace, allSolid] {
        const bool solid = !allSolid();
        workspace.document.edit(
            solid ? translatable("Make Tiles Solid") : translatable("Clear Tile Collision"),
            [&](Project& draft) {
                setSolid(*draft.sheets.edit(*workspace.sheet), *workspace.selectedTiles, solid);
            });
    };
    context.actions.add({.id = "tiles.solid",
                         .text = AtlasView::tr("Solid Tiles"),
                         .menu = Menu::Tiles,
                         .group = 5,
                         .icon = "solid",
                         .run = toggleSolid,
                         .enabled = hasTiles,
                         .checked = allSolid});
    const auto animate = [&context] {
        // The level runs its clips only while the timeline does not have the focus.
        context.canvas.setFocus();
        animateSelectedTiles(context.workspace);
        context.shell.showPanel("timeline");
    };
    context.actions.add({.id = "clip.fromTiles",
                         .text = AtlasView::tr("Make Clip from Tiles"),
                         .menu = Menu::Animation,
                         .icon = "clip",
                         .run = animate,
                         .enabled = hasTiles});
}

QString describeTiles(const Workspace& workspace, std::optional<TileKey> hovered) {
    const Tilesheet* sheet = workspace.currentSheet();
    const Region& selected = *workspace.selectedTiles;
    if (!sheet || (!hovered && selected.empty())) {
        return AtlasView::tr("Click or drag to select tiles");
    }
    if (!hovered && selected.area() > 1) {
        return AtlasView::tr("%1 tiles selected").arg(selected.area());
    }
    const TileKey key = hovered.value_or(selected.bounds().origin());
    QStringList parts{AtlasView::tr("Tile %1").arg(sheet->numberOf(key))};
    if (areSolid(*sheet, Region(Rect::at(key, {1, 1})))) {
        parts << AtlasView::tr("solid");
    }
    if (const Clip* clip = workspace.project().clips.find(sheet->tile(key).clip)) {
        parts << AtlasView::tr("plays %1").arg(toQt(clip->name));
    }
    return parts.join(", ");
}

QLabel* makeTileCaption(Workspace& workspace, AtlasView* view) {
    QLabel* caption = makeHint({});
    caption->setObjectName("atlas.caption");
    caption->setWordWrap(false);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption->setContentsMargins(8, 3, 8, 3);
    const auto describe = [&workspace, view, caption] {
        caption->setText(describeTiles(workspace, view->hoveredTile()));
    };
    listen(view->tools().changed, caption, describe);
    listen(workspace.selectedTiles.changed, caption, describe);
    describe();
    return caption;
}

QWidget* makeSheetPage(EditorContext& context) {
    Workspace& workspace = context.workspace;
    auto* view = new AtlasView(workspace, context.images);
    view->tools().add("select", std::make_unique<AtlasSelectTool>(workspace));
    view->setAccessibleDescription(translated(view->tools().hint()));
    view->addDecoration(paintCollisionMark);
    view->addDecoration(paintClipBadge);
    listen(workspace.stamp.changed, view, [&workspace] { selectTilesOfStamp(workspace); });

    QComboBox* chooser = makeCollectionChooser(workspace, &Project::sheets, workspace.sheet);
    chooser->setObjectName("sheet.chooser");
    chooser->setAccessibleName(AtlasView::tr("Tilesheet"));
    chooser->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const ActionTable& actions = context.actions;
    QToolBar* bar = makePanelBar({actions.find("sheet.add"), nullptr, actions.find("tiles.solid"),
                                  actions.find("clip.fromTiles")});
    bar->insertWidget(bar->actions().constFirst(), chooser);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(view, 1);
    layout->addWidget(makeTileCaption(workspace, view));
    return page;
}

} // namespace

void installTilesheets(EditorContext& context) {
    installAddSheet(context);
    addTileActions(context);

    auto* pages = new QStackedWidget;
    pages->addWidget(makeEmptyState(AtlasView::tr("Drop an image of tiles here, or choose one."),
                                    context.actions.find("sheet.add")));
    pages->addWidget(makeSheetPage(context));
    const auto follow = [&context, pages] {
        pages->setCurrentIndex(context.workspace.currentSheet() ? 1 : 0);
    };
    listen(context.workspace.sheet.changed, pages, follow);
    follow();
    context.shell.addPanel({"tilesheet", AtlasView::tr("Tilesheet"), PanelPlace::RightTop}, pages);
}

} // namespace tilestride::ui
