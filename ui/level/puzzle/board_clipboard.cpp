#include "ui/level/puzzle/board_clipboard.h"

#include "core/edit/ops/board_ops.h"
#include "core/edit/ops/level_ops.h"
#include "core/edit/ops/replay_ops.h"
#include "core/io/sokoban/board_text.h"
#include "core/play/sokoban/lurd.h"
#include "core/tools/tool_box.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/edit_router.h"
#include "ui/kit/context/shell.h"
#include "ui/level/puzzle/board_actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tilestride::ui {
namespace {

struct BoardClipboard {
    Q_DECLARE_TR_FUNCTIONS(BoardClipboard)
};

std::optional<Board> currentBoard(const Workspace& workspace) {
    const Level* level = workspace.currentLevel();
    if (level && level->mode == LevelMode::Sokoban) {
        if (auto board = boardOf(*level)) {
            return std::move(*board);
        }
    }
    return std::nullopt;
}

void copyBoard(EditorContext& context) {
    if (const auto board = currentBoard(context.workspace)) {
        QGuiApplication::clipboard()->setText(toQt(boardText(*board)));
        context.shell.showMessage(BoardClipboard::tr("Copied the board as text."));
    }
}

void pasteBoard(EditorContext& context, const Board& board, bool replaces) {
    Workspace& workspace = context.workspace;
    LevelId level = *workspace.level;
    workspace.document.edit(translatable("Paste Board"), [&](Project& project) {
        if (replaces) {
            setBoard(*project.levels.edit(level), board);
        } else {
            level = addMadeLevelBeside(project, level,
                                       makePuzzleLevel(workspace.document.ids(), {}, board));
        }
    });
    workspace.level.set(level);
    context.canvas.fitLevel();
}

void pasteBoardOrMoves(EditorContext& context) {
    context.tools.cancelDrag();
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const auto pasted = readBoard(text);
    const auto board = currentBoard(context.workspace);
    if (pasted) {
        pasteBoard(context, *pasted, board.has_value());
    } else if (const auto moves = parseMoves(text); board && moves && !moves->empty()) {
        context.workspace.editLevel(translatable("Paste Moves"), [&](Level& level) {
            addReplay(context.workspace.project(), level,
                      BoardClipboard::tr("Pasted").toStdString(), std::string(trimmed(text)));
        });
        context.shell.showMessage(wins(*board, text)
                                      ? BoardClipboard::tr("Kept the moves as a solution.")
                                      : BoardClipboard::tr("Kept the moves, but they do not win."));
    } else {
        context.shell.showMessage(
            BoardClipboard::tr("Nothing was pasted: %1").arg(toQt(pasted.error().message())));
    }
}

} // namespace

void addBoardClipboard(EditorContext& context) {
    const auto copy = [&context] { copyBoard(context); };
    const auto paste = [&context] { pasteBoardOrMoves(context); };
    addPuzzleAction(context, {.id = "puzzle.copy",
                              .text = BoardClipboard::tr("Copy Board as Text"),
                              .icon = "copy",
                              .run = copy});
    addPuzzleAction(context, {.id = "puzzle.paste",
                              .text = BoardClipboard::tr("Paste Board or Moves"),
                              .icon = "paste",
                              .run = paste,
                              .enabled = [] { return true; }});

    const auto copiesBoard = [&context] {
        const Workspace& workspace = context.workspace;
        const bool hasSelection =
            !workspace.selectedCells->empty() || !workspace.selectedEntities->empty();
        return !hasSelection && currentBoard(workspace);
    };
    const auto pastesText = [&context] {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        return !text.empty() && (currentBoard(context.workspace) || readBoard(text));
    };
    context.editRouter.handleWhile(copiesBoard, &context.canvas, EditCommand::Copy, copy);
    context.editRouter.handleWhile(pastesText, &context.canvas, EditCommand::Paste, paste);
}

} // namespace tilestride::ui
