#include "ui/puzzle/board_clipboard.h"

#include "core/edit/ops/board_ops.h"
#include "core/edit/ops/level_ops.h"
#include "core/edit/ops/replay_ops.h"
#include "core/io/sokoban/board_text.h"
#include "core/play/sokoban/lurd.h"
#include "core/tools/tool_box.h"
#include "ui/canvas/level_canvas.h"
#include "ui/context/conversions.h"
#include "ui/context/edit_router.h"
#include "ui/context/shell.h"
#include "ui/puzzle/board_actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tilestride::ui {
namespace {

class BoardClipboard {
    Q_DECLARE_TR_FUNCTIONS(BoardClipboard)

public:
    static std::optional<Board> currentBoard(const Workspace& workspace) {
        const Level* level = workspace.currentLevel();
        if (level && level->mode == LevelMode::Sokoban) {
            if (auto board = boardOf(*level)) {
                return std::move(*board);
            }
        }
        return std::nullopt;
    }

    static void copy(EditorContext& context) {
        if (const auto board = currentBoard(context.workspace)) {
            QGuiApplication::clipboard()->setText(toQt(boardText(*board)));
            context.shell.showMessage(tr("Copied the board as text."));
        }
    }

    static void paste(EditorContext& context) {
        context.tools.cancelDrag();
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        const auto pasted = readBoard(text);
        const auto board = currentBoard(context.workspace);
        if (pasted) {
            pasteBoard(context, *pasted, board.has_value());
        } else if (const auto moves = parseMoves(text); board && moves && !moves->empty()) {
            context.workspace.editLevel(translatable("Paste Moves"), [&](Level& level) {
                addReplay(context.workspace.project(), level, tr("Pasted").toStdString(),
                          std::string(trimmed(text)));
            });
            context.shell.showMessage(wins(*board, text)
                                          ? tr("Kept the moves as a solution.")
                                          : tr("Kept the moves, but they do not win."));
        } else {
            context.shell.showMessage(
                tr("Nothing was pasted: %1").arg(toQt(pasted.error().message())));
        }
    }

private:
    static void pasteBoard(EditorContext& context, const Board& board, bool replaces) {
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
};

} // namespace

void addBoardClipboard(EditorContext& context) {
    const auto copy = [&context] { BoardClipboard::copy(context); };
    const auto paste = [&context] { BoardClipboard::paste(context); };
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
        return !hasSelection && BoardClipboard::currentBoard(workspace);
    };
    const auto pastesText = [&context] {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        return !text.empty() &&
               (BoardClipboard::currentBoard(context.workspace) || readBoard(text));
    };
    context.editRouter.handleWhile(copiesBoard, &context.canvas, EditCommand::Copy, copy);
    context.editRouter.handleWhile(pastesText, &context.canvas, EditCommand::Paste, paste);
}

} // namespace tilestride::ui
