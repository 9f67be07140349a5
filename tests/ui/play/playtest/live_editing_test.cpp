#include "core/edit/ops/level_ops.h"
#include "core/model/built_in_prefabs.h"
#include "core/model/components.h"
#include "tests/support/test_suite.h"
#include "tests/ui/play/playtest/playing.h"
#include "ui/play/playtest/physics_overlay.h"

#include <QSlider>

namespace tilestride::test {

class LiveEditingTest : public QObject {
    Q_OBJECT

    /// Two levels, the first with a door to the second.
    static Project courseWithDoor() {
        Project course = flatCourse();
        IdSource ids(7);
        const LevelId second = duplicateLevel(course, course.levels[0].id, ids);
        setField(placeEntity(course, builtin::door, {200, 360, 40, 40}).components,
                 field::doorLevel, second);
        return course;
    }

private slots:
    void aBlockPlacedInPlayStopsThePlayerUntilItIsUndone() {
        Playing editor;
        editor.trigger("tool.block");
        dragThrough(editor.view, {editor.inView({282, 322}), editor.inView({358, 398})});
        editor.hold(Qt::Key_Right, 60);
        const double stoppedAt = editor.position().x;
        QVERIFY(stoppedAt > 200 && stoppedAt < 300);

        editor.press("Ctrl+Z");
        QCOMPARE(editor.project(), flatCourse());
        editor.hold(Qt::Key_Right, 20);
        QCOMPARE(editor.position().x, stoppedAt + 100);
    }

    void escapeCancelsADragBeforeItPauses() {
        Playing editor;
        editor.trigger("tool.block");
        QTest::mousePress(editor.view, Qt::LeftButton, {}, editor.inView({282, 322}));
        moveMouse(editor.view, editor.inView({358, 398}), Qt::LeftButton);
        editor.hold(Qt::Key_Escape, 1);
        QTest::mouseRelease(editor.view, Qt::LeftButton, {}, editor.inView({358, 398}));
        QCOMPARE(editor.project(), flatCourse());
        QVERIFY(!editor.game().isPaused());
    }

    void aSettingCountsFromTheNextTick() {
        Playing editor;
        editor.hold(Qt::Key_Right, 2);
        editor.edit([](Project& project) { project.settings.set("walkSpeed", {8.0}); });
        editor.hold(Qt::Key_Right, 2);
        QCOMPARE(editor.position().x, 126.0);
    }

    void theCameraStandsStillForADrag() {
        Playing editor;
        editor.workspace().layer.set(editor.level().layers.front().id);
        editor.trigger("tool.selectCells");
        const QPoint at = editor.inView({300, 300});
        QTest::mousePress(editor.view, Qt::LeftButton, {}, at);
        editor.hold(Qt::Key_Right, 200);
        QCOMPARE(editor.position().x, 1100.0);
        QCOMPARE(editor.inView({300, 300}), at);
        QTest::mouseRelease(editor.view, Qt::LeftButton, {}, at);
        QVERIFY(editor.view->rect().contains(editor.inView(editor.position())));
    }

    void pauseStepAndSlowMotion() {
        Playing editor;
        editor.press("F6");
        editor.hold(Qt::Key_Left, 30);
        QCOMPARE(editor.world().tick, 0);
        QVERIFY(editor.game().topScreen() == ScreenKind::Play);

        QTest::keyPress(editor.view, Qt::Key_Right);
        for (const char* key : {"F8", "F8", "F8", "F7"}) {
            editor.press(key);
        }
        QCOMPARE(editor.position().x, 110.0);
        QTest::keyRelease(editor.view, Qt::Key_Right);
        editor.press("F8");
        QCOMPARE(editor.position().x, 115.0);

        editor.press("F9");
        editor.trigger("play.pause");
        editor.runTicks(41);
        QCOMPARE(editor.world().tick, 13);
        QVERIFY(editor.view->hasFocus());
    }

    void theSliderRewindsAndTheGamePlaysOnFromThere() {
        Playing editor;
        editor.hold(Qt::Key_Right, 100);
        auto* slider = editor.find<QSlider>("playBar.rewind");
        const QPoint middle = slider->rect().center();
        dragThrough(slider, {{slider->width() - 5, middle.y()}, middle});
        const std::int64_t tick = editor.world().tick;
        QVERIFY(tick > 40 && tick < 60);
        QCOMPARE(editor.position().x, 100.0 + 5 * tick);
        editor.hold(Qt::Key_Left, 2);
        QCOMPARE(editor.view->session()->inputsText(), std::to_string(tick) + " R\n2 L\n");
    }

    void aWinCanBeRewound() {
        Project course = flatCourse();
        placeEntity(course, builtin::goal, {200, 360, 40, 40});
        Playing editor(course);
        editor.hold(Qt::Key_Right, 30);
        editor.press("F7");
        editor.press("F6");
        editor.hold(Qt::Key_Left, 2);
        QCOMPARE(editor.position().x, 150.0);
    }

    void theOverlayTellsTheState() {
        Playing editor;
        editor.hold(Qt::Key_Space, 1);
        const QImage bare = editor.view->grab().toImage();
        editor.press("F4");
        const QPoint floor = editor.inView({300, 420});
        QVERIFY(editor.view->grab().toImage().pixel(floor) != bare.pixel(floor));
        QCOMPARE(ui::describePlayer(*editor.view->session()),
                 "Tick 1: jump\nPosition 100.00, 315.00\nVelocity 0.00, -15.00\n"
                 "Last: wait → jump, on jump");
    }

    void theEditorFollowsADoorAndEachLevelKeepsItsTrail() {
        Playing editor(courseWithDoor());
        editor.hold(Qt::Key_Right, 20);
        QCOMPARE(editor.level().id, editor.project().levels[1].id);
        QVERIFY(editor.view->isVisible());
        editor.press("F5");
        QVERIFY(editor.trail() && !editor.trail()->won);
        editor.workspace().level.set(editor.project().levels[0].id);
        QVERIFY(editor.trail() && editor.trail()->won);
    }

    void deletingTheLevelEndsPlay() {
        for (const Project& course : {flatCourse(), courseWithDoor()}) {
            Playing editor(course);
            editor.hold(Qt::Key_Right, 3);
            editor.edit([](Project& project) { project.levels.remove(project.levels[0].id); });
            editor.runTicks(3);
            QVERIFY(!editor.view->session() && editor.canvas()->isVisible());
            QVERIFY(!editor.ghost->run());
        }
    }

    void playGoesOnWithoutItsSpawn() {
        Playing editor;
        editor.edit([](Project& project) { project.levels.editAt(0).layers.pop_back(); });
        editor.hold(Qt::Key_Right, 2);
        QCOMPARE(editor.position().x, 110.0);
        QVERIFY(editor.view->host().isStranded());
        editor.press("Ctrl+Z");
        editor.runTicks(1);
        QVERIFY(!editor.view->host().isStranded());
    }

    void anotherPageEndsPlay() {
        Playing editor;
        editor.trigger("file.welcome");
        QVERIFY(!editor.view->host().isPlaying());
        QVERIFY(!editor.canvas()->isVisible());
    }
};

TILESTRIDE_TEST(LiveEditingTest)

} // namespace tilestride::test

#include "live_editing_test.moc"
