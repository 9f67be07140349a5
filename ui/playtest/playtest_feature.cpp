#include "ui/playtest/playtest_feature.h"

#include "ui/canvas/level_canvas.h"
#include "ui/context/action_table.h"
#include "ui/context/shell.h"
#include "ui/playtest/ghost_trail.h"
#include "ui/playtest/play_actions.h"
#include "ui/playtest/play_bar.h"
#include "ui/playtest/play_host.h"
#include "ui/playtest/play_view.h"

#include <QVBoxLayout>

namespace tilestride::ui {
namespace {

/// Playing stops when another page takes its place.
class PlayPage : public QWidget {
public:
    PlayPage(EditorContext& context, PlayView* view)
        : m_shell(context.shell), m_host(view->host()) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(view, 1);
        column->addWidget(new PlayBar(m_host, context.actions));
        setFocusProxy(view);
        connect(&m_host, &PlayHost::gameChanged, this, [this] {
            if (m_host.isPlaying()) {
                m_shell.showPage(this);
                m_shell.showMessage(
                    PlayView::tr("The mouse edits while you play. Press Play again to go back."));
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
    QObject::connect(&host, &PlayHost::changed, &actions,
                     [&actions, &host, known = std::array<bool, 4>{}]() mutable {
                         const PlaySession* played = host.sessionAsItWas();
                         const std::array facts{host.isPlaying(), host.isHeld(), played != nullptr,
                                                played && played->world().tick > 0};
                         if (std::exchange(known, facts) != facts) {
                             actions.refresh();
                         }
                     });
}

} // namespace

void installPlaytest(EditorContext& context) {
    auto* host = new PlayHost(context);
    auto* view = new PlayView(context, *host);
    auto* ghost = new GhostTrail(context);
    // The keys that work only over the level work here too.
    view->addActions(context.canvas.actions());

    addPlayActions(context, *view, *ghost);
    refreshActionsWithGame(context.actions, *host);
    context.shell.addPage(new PlayPage(context, view));
    QObject::connect(host, &PlayHost::ran, ghost, &GhostTrail::show);
}

} // namespace tilestride::ui
