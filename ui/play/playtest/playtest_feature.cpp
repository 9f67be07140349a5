#include "ui/play/playtest/playtest_feature.h"

#include "core/scene/modes/sokoban/puzzle_session.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/shell.h"
#include "ui/play/playtest/ghost_trail.h"
#include "ui/play/playtest/play_actions.h"
#include "ui/play/playtest/play_bar.h"
#include "ui/play/playtest/play_host.h"
#include "ui/play/playtest/play_view.h"
#include "ui/play/playtest/puzzle_helper.h"

#include <QVBoxLayout>

namespace tilestride::ui {
namespace {

/// Playing stops when another page takes its place.
class PlayPage : public QWidget {
public:
    PlayPage(EditorContext& context, PlayView* view, const PuzzleHelper& helper)
        : m_shell(context.shell), m_host(view->host()) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(view, 1);
        column->addWidget(new PlayBar(m_host, helper, context.actions));
        setFocusProxy(view);
        connect(&m_host, &PlayHost::gameChanged, this, [this] {
            if (m_host.isPlaying()) {
                m_shell.showPage(this);
                m_shell.showMessage(
                    m_host.puzzleAsItWas()
                        ? PlayView::tr("Pause to edit the board. Press Play again to go back.")
                        : PlayView::tr(
                              "The mouse edits while you play. Press Play again to go back."));
            } else if (!isHidden()) {
                m_shell.showPage(nullptr);
            }
        });
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override {
        if (isHidden()) {
            m_host.stop();
        }
    }

private:
    Shell& m_shell;
    PlayHost& m_host;
};

/// The actions depend on a few facts of the game, which change far less often than its ticks.
void refreshActionsWithGame(ActionTable& actions, PlayHost& host) {
    QObject::connect(
        &host, &PlayHost::changed, &actions,
        [&actions, &host, known = std::array<bool, 6>{}]() mutable {
            const PuzzleSession* puzzle = host.puzzleAsItWas();
            const std::array facts{
                host.isPlaying(),    host.isHeld(),     host.sessionAsItWas() != nullptr,
                host.hasRunToSave(), puzzle != nullptr, puzzle && puzzle->isWon()};
            if (std::exchange(known, facts) != facts) {
                actions.refresh();
            }
        });
}

} // namespace

PlayHost& installPlaytest(EditorContext& context) {
    auto* host = new PlayHost(context);
    auto* view = new PlayView(context, *host);
    auto* ghost = new GhostTrail(context);
    auto* helper = new PuzzleHelper(context, *host);
    // The keys that work only over the level work here too.
    view->addActions(context.canvas.actions());

    addPlayActions(context, *view, *ghost);
    addPuzzleHelpActions(context, *helper);
    refreshActionsWithGame(context.actions, *host);
    context.shell.addPage(new PlayPage(context, view, *helper));
    QObject::connect(host, &PlayHost::ran, ghost, &GhostTrail::show);
    return *host;
}

} // namespace tilestride::ui
