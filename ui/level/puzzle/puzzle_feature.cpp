#include "ui/level/puzzle/puzzle_feature.h"

#include "core/edit/ops/board_ops.h"
#include "core/tools/paint/inks/board_tools.h"
#include "core/tools/paint/inks/board_watch.h"
#include "ui/canvas/level_canvas.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/level/puzzle/board_actions.h"
#include "ui/level/puzzle/board_clipboard.h"
#include "ui/level/puzzle/puzzle_panel.h"

namespace tilestride::ui {
namespace {

void addBoardMarks(EditorContext& context, const std::shared_ptr<const BoardWatch>& watch) {
    const auto showsDead = std::make_shared<bool>(false);
    context.actions.add({.id = "puzzle.deadSquares",
                         .text = PuzzlePanel::tr("Show Dead Squares"),
                         .menu = Menu::View,
                         .group = 25,
                         .icon = "hazard",
                         .run =
                             [&context, showsDead] {
                                 *showsDead = !*showsDead;
                                 context.canvas.update();
                             },
                         .enabled = [watch] { return watch->isPuzzle(); },
                         .checked = [showsDead] { return *showsDead; }});
    context.canvas.addDecoration(
        [watch, showsDead](QPainter&, OverlayPainter& overlays, const Level& level) {
            if (const auto placed = placedBoard(level)) {
                Grid grid = placed->grid;
                grid.origin = grid.boundsOf(cellBounds(level)).origin();
                const Region dead = *showsDead ? watch->deadCells() : Region{};
                overlays.paint({{RegionOverlay{grid, dead, OverlayRole::Selection},
                                 RegionOverlay{grid, watch->problemCells(), OverlayRole::Erase}}});
            }
        });
}

} // namespace

void installPuzzles(EditorContext& context) {
    const auto piece = std::make_shared<Observable<Piece>>(Piece::Wall);
    const auto watch = std::make_shared<const BoardWatch>(context.workspace);
    addBoardTools(context.tools, context.workspace, piece);
    addBoardActions(context);
    addBoardClipboard(context);
    addBoardMarks(context, watch);

    auto* panel = new PuzzlePanel(context, watch, piece);
    context.shell.addPanel({"puzzle", PuzzlePanel::tr("Puzzle"), PanelPlace::RightBottom,
                            [&context] {
                                const Level* level = context.workspace.currentLevel();
                                return level && placedBoard(*level);
                            }},
                           panel);
    listen(context.tools.current.changed, panel,
           [&context, piece] { takeUpPieceOfTool(context.tools, context.workspace, *piece); });
    const auto wasPuzzle = std::make_shared<bool>(false);
    listen(watch->changed, panel, [&context, watch, wasPuzzle, panel] {
        const bool modeChanged = std::exchange(*wasPuzzle, watch->isPuzzle()) != watch->isPuzzle();
        if (modeChanged && watch->isPuzzle()) {
            context.shell.showPanel("puzzle");
        } else if (modeChanged && !panel->visibleRegion().isEmpty()) {
            context.shell.showPanel("tilesheet");
        }
        context.actions.refresh();
    });
}

} // namespace tilestride::ui
