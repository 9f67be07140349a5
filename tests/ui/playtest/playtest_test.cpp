#include "core/model/built_in_prefabs.h"
#include "tests/support/course.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/playtest/play_view.h"
#include "ui/theme/editor_colors.h"

#include <QApplication>
#include <QMessageBox>

namespace tilestride::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    /// An editor that is playing, with time standing still.
    struct Playing : EditorDriver {
        explicit Playing(Project course = flatCourse()) {
            workspace().document.reset(std::move(course));
            view->setClockRunning(false);
            press("F5");
        }
        void runTicks(int ticks) const { view->advance(timeOfTicks(ticks)); }
        Vec2 position() const { return toPixels(view->session()->world().player.position); }
        void repeatKey(QEvent::Type type, int key) const {
            QKeyEvent event(type, key, {}, {}, true);
            QApplication::sendEvent(view, &event);
        }

        ui::PlayView* view = find<ui::PlayView>("playView");
    };

    static bool shows(QWidget* widget, const QColor& color) {
        const QImage image = widget->grab().toImage();
        bool found = false;
        Region(Rect{0, 0, image.width(), image.height()}).forEachCell([&](Point pixel) {
            found = found || image.pixel(pixel.x, pixel.y) == color.rgb();
        });
        return found;
    }

private slots:
    void playingLeavesTheDocumentUntouched() {
        Playing editor;
        for (const char* leave : {"F5", "Esc"}) {
            QVERIFY(editor.view->isVisible() && editor.view->hasFocus());
            QCOMPARE(editor.position().x, 100.0);
            QTest::keyPress(editor.view, Qt::Key_Right);
            editor.runTicks(10);
            QCOMPARE(editor.position().x, 150.0);

            editor.press(leave);
            QVERIFY(!editor.view->session());
            QVERIFY(editor.canvas()->isVisible() && editor.canvas()->hasFocus());
            QVERIFY(!editor.context().actions.find("play.toggle")->isChecked());
            QCOMPARE(editor.project(), flatCourse());
            QVERIFY(!editor.workspace().document.canUndo());
            editor.trigger("play.toggle");
        }
    }

    void theClockDrivesTheGame() {
        const Playing editor;
        editor.view->setClockRunning(true);
        QTRY_VERIFY(editor.view->session()->world().tick > 0);
    }

    void aTapBetweenTicksCounts() {
        Playing editor;
        editor.press("A");
        editor.runTicks(5);
        QCOMPARE(editor.position().x, 95.0);
    }

    void autoRepeatDoesNotCutAJumpShort() {
        const Playing editor;
        QTest::keyPress(editor.view, Qt::Key_Space);
        for (int tick = 0; tick < 19; ++tick) {
            editor.repeatKey(QEvent::KeyRelease, Qt::Key_Space);
            editor.runTicks(1);
        }
        QCOMPARE(editor.position().y, 330 - 148.2);
    }

    void eitherOfTwoKeysHoldsItsAction() {
        const Playing editor;
        QTest::keyPress(editor.view, Qt::Key_D);
        QTest::keyClick(editor.view, Qt::Key_Right);
        editor.runTicks(4);
        QCOMPARE(editor.position().x, 120.0);
    }

    void losingFocusReleasesTheKeys() {
        const Playing editor;
        QTest::keyPress(editor.view, Qt::Key_Right);
        editor.runTicks(2);
        editor.view->clearFocus();
        editor.runTicks(10);
        QCOMPARE(editor.position().x, 110.0);
    }

    void plainKeysDoNotReachTheEditor() {
        Playing editor;
        int runs = 0;
        editor.context().actions.add(
            {.id = "test.count", .keys = {"9"}, .run = [&runs] { ++runs; }});
        editor.press("9");
        QCOMPARE(runs, 0);
        editor.press("F5");
        editor.press("9");
        QCOMPARE(runs, 1);
    }

    void theViewFollowsThePlayerToTheGoal() {
        Project course = flatCourse();
        placeEntity(course, builtin::goal, {1100, 360, 40, 40});
        Playing editor(course);
        const QColor banner = ui::editorColors(editor.view->palette()).good;
        QVERIFY(!shows(editor.view, banner));
        QTest::keyPress(editor.view, Qt::Key_Right);
        editor.runTicks(300);
        QCOMPARE(editor.view->session()->world().fate, Fate::Won);
        QVERIFY(editor.view->rect().contains(editor.view->toWidget(editor.position()).toPoint()));
        QVERIFY(shows(editor.view, banner));

        editor.press("R");
        QCOMPARE(editor.position().x, 100.0);
    }

    void anEditGoesBackToTheEditor() {
        Playing editor;
        editor.workspace().editLevel("Rename", [](Level& level) { level.name = "Other"; });
        QVERIFY(editor.canvas()->isVisible());
    }

    void aLevelWithoutASpawnSaysSo() {
        EditorDriver editor;
        editor.press("F5");
        const auto* box = editor.window().findChild<QMessageBox*>();
        QVERIFY(box && box->text().contains("place a player spawn"));
        QVERIFY(editor.canvas()->isVisible());
        QVERIFY(!editor.context().actions.find("play.toggle")->isChecked());
    }
};

TILESTRIDE_TEST(PlaytestTest)

} // namespace tilestride::test

#include "playtest_test.moc"
