#include "ui/puzzle/board_actions.h"

#include "core/edit/ops/board_ops.h"
#include "core/edit/workspace.h"
#include "ui/canvas/level_canvas.h"
#include "ui/context/conversions.h"
#include "ui/context/shell.h"

namespace tilestride::ui {
namespace {

class BoardCommands {
    Q_DECLARE_TR_FUNCTIONS(BoardCommands)

public:
    static bool isPuzzle(const Workspace& workspace) {
        const Level* level = workspace.currentLevel();
        return level && level->mode == LevelMode::Sokoban;
    }

    static void addLevel(Workspace& workspace) {
        LevelId made;
        workspace.document.edit(translatable("New Puzzle Level"), [&](Project& project) {
            made = addPuzzleBeside(project, *workspace.level, workspace.document.ids());
        });
        workspace.level.set(made);
    }

    static void toggleMode(EditorContext& context) {
        Workspace& workspace = context.workspace;
        const LevelMode mode = isPuzzle(workspace) ? LevelMode::Platformer : LevelMode::Sokoban;
        if (mode == LevelMode::Sokoban && !canBePuzzle(*workspace.currentLevel())) {
            context.shell.showMessage(
                tr("A puzzle has at most %1 × %1 cells. Resize the level first.")
                    .arg(Board::maxSide));
            return;
        }
        workspace.editLevel(translatable("Change Level Mode"), [&](Level& level) {
            setLevelMode(level, mode, workspace.document.ids());
        });
        if (const auto board = placedBoard(*workspace.currentLevel())) {
            workspace.layer.set(board->layer->id);
        }
    }

    static void showCredits(EditorContext& context) {
        context.workspace.editLevel(translatable("Add Author and Comment"), [](Level& level) {
            for (const char* name : {"author", "comment"}) {
                if (!level.properties.contains(name)) {
                    level.properties.set(name, {std::string()});
                }
            }
        });
        context.actions.find("level.properties")->trigger();
    }

    static void addTurns(EditorContext& context) {
        const auto add = [&](StampTurn turn, const char* id, const QString& text,
                             const char* icon) {
            const auto run = [&context, turn] {
                context.workspace.editLevel(translatable("Turn Board"),
                                            [turn](Level& level) { turnBoard(level, turn); });
                context.canvas.fitLevel();
            };
            addPuzzleAction(context, {.id = id, .text = text, .icon = icon, .run = run});
        };
        using enum StampTurn;
        add(Anticlockwise, "puzzle.turnLeft", tr("Rotate Board Left"), "rotate-left");
        add(Clockwise, "puzzle.turnRight", tr("Rotate Board Right"), "rotate-right");
        add(FlipHorizontally, "puzzle.flipX", tr("Mirror Board Horizontally"), "flip-horizontal");
        add(FlipVertically, "puzzle.flipY", tr("Mirror Board Vertically"), "flip-vertical");
    }
};

} // namespace

QAction* addPuzzleAction(EditorContext& context, ActionSpec spec) {
    spec.menu = Menu::Level;
    spec.group = 50;
    spec.submenu = BoardCommands::tr("Puzzle");
    if (!spec.enabled) {
        spec.enabled = [&context] { return BoardCommands::isPuzzle(context.workspace); };
    }
    return context.actions.add(std::move(spec));
}

void addBoardActions(EditorContext& context) {
    Workspace& workspace = context.workspace;
    context.actions.add({.id = "level.newPuzzle",
                         .text = BoardCommands::tr("New Puzzle Level"),
                         .menu = Menu::Level,
                         .group = 10,
                         .icon = "block",
                         .run = [&workspace] { BoardCommands::addLevel(workspace); }});
    context.actions.add({.id = "level.puzzleMode",
                         .text = BoardCommands::tr("Puzzle Mode"),
                         .menu = Menu::Level,
                         .group = 40,
                         .run = [&context] { BoardCommands::toggleMode(context); },
                         .enabled = [&workspace] { return workspace.currentLevel() != nullptr; },
                         .checked = [&workspace] { return BoardCommands::isPuzzle(workspace); }});
    BoardCommands::addTurns(context);
    addPuzzleAction(context, {.id = "puzzle.credits",
                              .text = BoardCommands::tr("Author and Comment"),
                              .icon = "properties",
                              .run = [&context] { BoardCommands::showCredits(context); }});
}

} // namespace tilestride::ui
