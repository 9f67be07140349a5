#include "ui/level/puzzle/solution_list.h"

#include "core/edit/ops/replay_ops.h"
#include "core/play/sokoban/lurd.h"
#include "core/tools/paint/inks/board_watch.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/edit_router.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/theme/icons.h"
#include "ui/level/puzzle/puzzle_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>

namespace tilestride::ui {
namespace {

void listSolutions(QListWidget* list, const Level* level, const Result<Board>& board) {
    list->clear();
    if (!level || !board) {
        return;
    }
    for (const Replay& replay : level->replays) {
        const auto moves = parseMoves(replay.inputs);
        const bool stillWins = moves && wins(*board, replay.inputs);
        const QString state = stillWins ? PuzzlePanel::tr("%L1 moves").arg(moves->size())
                                        : PuzzlePanel::tr("does not win");
        auto* item = new QListWidgetItem(themedIcon(stillWins ? "check" : "warning"),
                                         PuzzlePanel::tr("%1: %2").arg(toQt(replay.name), state));
        item->setData(Qt::UserRole, toQt(replay.inputs));
        list->addItem(item);
    }
    if (level->replays.empty()) {
        list->addItem(PuzzlePanel::tr("No solutions. Solve, or paste moves."));
        list->item(0)->setFlags(Qt::NoItemFlags);
    }
}

} // namespace

QWidget* makeSolutionList(EditorContext& context, const std::shared_ptr<const BoardWatch>& watch) {
    auto* list = new QListWidget;
    list->setObjectName("puzzle.solutions");
    list->setAccessibleName(PuzzlePanel::tr("Solutions"));
    list->setToolTip(PuzzlePanel::tr("Copy takes a solution's moves as text; Delete removes it"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    Workspace& workspace = context.workspace;
    const auto fill = [list, &workspace, watch] {
        listSolutions(list, workspace.currentLevel(), watch->board());
    };
    listen(watch->changed, list, fill);
    listen(workspace.document.changed, list, [fill](const ChangeSet& changes) {
        if (changes.levelList) {
            fill();
        }
    });
    QObject::connect(list, &QListWidget::itemActivated, list, [&context] {
        // Queued, because the dialog may change the list that is being clicked.
        QMetaObject::invokeMethod(context.actions.find("play.replays"), &QAction::trigger,
                                  Qt::QueuedConnection);
    });
    context.editRouter.handle(list, EditCommand::Copy, [list] {
        if (const QListWidgetItem* item = list->currentItem()) {
            QGuiApplication::clipboard()->setText(item->data(Qt::UserRole).toString());
        }
    });
    context.editRouter.handle(list, EditCommand::Delete, [list, &workspace] {
        if (const int row = list->currentRow(); row >= 0) {
            workspace.editLevel(translatable("Delete Solution"), [row](Level& level) {
                removeReplay(level, static_cast<std::size_t>(row));
            });
        }
    });
    return list;
}

} // namespace tilestride::ui
