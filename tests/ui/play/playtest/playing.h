#pragma once

#include "core/play/tick_clock.h"
#include "tests/support/course.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/play/playtest/ghost_trail.h"
#include "ui/play/playtest/play_host.h"
#include "ui/play/playtest/play_view.h"

namespace tilestride::test {

/// An editor that is playing, with time standing still. Without a `key` it has yet to start.
struct Playing : EditorDriver {
    explicit Playing(Project course = flatCourse(), const QString& key = "F5") {
        workspace().document.reset(std::move(course));
        view->setClockRunning(false);
        if (!key.isEmpty()) {
            press(key);
        }
    }

    void runTicks(int ticks) const { view->advance(timeOfTicks(ticks)); }
    void hold(Qt::Key key, int ticks) const {
        QTest::keyPress(view, key);
        runTicks(ticks);
        QTest::keyRelease(view, key);
    }
    void edit(const Edit& change) { workspace().document.edit("Test", change); }

    Game& game() const { return *view->host().game(); }
    const World& world() const { return view->session()->world(); }
    Vec2 position() const { return toPixels(world().player.position); }
    QPoint inView(Vec2 pixel) const { return view->toWidget(pixel).toPoint(); }

    /// Once it has caught up with the edits.
    const Trail* trail() const {
        const bool caughtUp = QTest::qWaitFor([this] { return ghost->isUpToDate(); });
        return caughtUp ? ghost->trail() : nullptr;
    }

    ui::PlayView* view = find<ui::PlayView>("playView");
    ui::GhostTrail* ghost = find<ui::GhostTrail>("ghostTrail");
};

} // namespace tilestride::test
