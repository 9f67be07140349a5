#include "core/model/built_in_prefabs.h"
#include "core/play/platformer/trace.h"
#include "core/scene/modes/ruleset.h"
#include "tests/support/obstacle_course.h"
#include "tests/support/test_suite.h"
#include "tests/ui/play/playtest/playing.h"
#include "ui/kit/context/conversions.h"

#include <QApplication>
#include <QMessageBox>

namespace tilestride::test {

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void playingLeavesTheDocumentUntouched() {
        Playing editor;
        for (int round = 0; round < 2; ++round) {
            QVERIFY(editor.view->isVisible() && editor.view->hasFocus());
            QCOMPARE(editor.position().x, 100.0);
            QTest::keyPress(editor.view, Qt::Key_Right);
            editor.runTicks(10);
            QCOMPARE(editor.position().x, 150.0);

            editor.press("F5");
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
            QKeyEvent repeat(QEvent::KeyRelease, Qt::Key_Space, {}, {}, true);
            QApplication::sendEvent(editor.view, &repeat);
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

    void plainKeysReachTheEditorOnlyWhilePaused() {
        Playing editor;
        int runs = 0;
        editor.context().actions.add(
            {.id = "test.count", .keys = {"9"}, .run = [&runs] { ++runs; }});
        editor.press("9");
        QCOMPARE(runs, 0);
        editor.press("F6");
        editor.press("9");
        QCOMPARE(runs, 1);
        editor.press("F5");
        editor.press("9");
        QCOMPARE(runs, 2);
    }

    void theViewAgreesWithPlayTickForTick() {
        const std::map<Action, Qt::Key> keys{{Action::Left, Qt::Key_Left},
                                             {Action::Right, Qt::Key_D},
                                             {Action::Jump, Qt::Key_Space},
                                             {Action::Down, Qt::Key_Down}};
        Playing editor;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Dice dice(seed);
            const Project course = obstacleCourse(dice);
            const std::vector<Actions> inputs = buttonMashing(dice, 300);
            editor.workspace().document.reset(course);
            editor.press("F5");
            const QStringList rows =
                ui::toQt(playInputs(course, course.levels[0], formatInputs(inputs)).value().csv)
                    .split('\n');
            Actions down;
            for (const Actions held : inputs) {
                for (const auto& [action, key] : keys) {
                    if (held.has(action) != down.has(action)) {
                        QTest::keyEvent(held.has(action) ? QTest::Press : QTest::Release,
                                        editor.view, key);
                    }
                }
                down = held;
                const std::int64_t tick = editor.world().tick + 1;
                while (editor.world().tick < tick) {
                    editor.view->advance(Time(dice.between(0, 16'000)));
                }
                const Vec2 at = editor.position();
                QCOMPARE(rows[tick].section(',', 2), QString::asprintf("%.3f,%.3f", at.x, at.y));
            }
            QCOMPARE(editor.view->session()->inputsText(), formatInputs(inputs));
        }
    }

    void aWinShowsTheEndingAndIsKeptAsAHighScore() {
        Project course = flatCourse();
        placeEntity(course, builtin::goal, {1100, 360, 40, 40});
        Playing editor(course);
        editor.hold(Qt::Key_Right, 300);
        QVERIFY(editor.game().topScreen() == ScreenKind::Complete);
        QVERIFY(editor.view->rect().contains(editor.inView(editor.position())));

        const Playing later(course);
        QCOMPARE(later.game().records().of(course.name, course.levels[0].id).front().score, 193);
    }

    void escapeOpensThePauseMenuWhichTakesItsClicks() {
        Playing editor;
        editor.hold(Qt::Key_Escape, 5);
        QVERIFY(editor.game().isPaused());
        const QImage paused = editor.view->grab().toImage();

        // The first button that lies under the pointer on its way down is "Resume".
        QPoint at(editor.view->width() - 60, 0);
        for (; editor.game().isPaused() && at.y() < editor.view->height(); at.ry() += 4) {
            if (editor.game().isOnMenu(editor.view->toScreen(at), editor.view->screenSize())) {
                QTest::mouseClick(editor.view, Qt::LeftButton, {}, at);
            }
        }
        QVERIFY(editor.game().topScreen() == ScreenKind::Play);
        QVERIFY(editor.view->grab().toImage() != paused);
        QVERIFY(!editor.workspace().document.canUndo());
    }

    void playGameStartsAtTheMainMenu() {
        const Playing editor(flatCourse(), "Ctrl+F5");
        QVERIFY(editor.game().topScreen() == ScreenKind::MainMenu);
        editor.hold(Qt::Key_Return, 2);
        QCOMPARE(editor.position().x, 100.0);
    }

    void shiftF5StartsAtThePointer() {
        Playing editor(flatCourse(), {});
        moveMouse(editor.canvas(), editor.atPixel({700, 300}));
        editor.press("Shift+F5");
        QVERIFY((editor.position() - Vec2{680, 230}).length() < 6);
    }

    void theProjectsOwnScreensAreUsed() {
        Playing editor(flatCourse(), {});
        whenFileIsAskedFor(editor.folder().path("game.stride"));
        editor.trigger("play.copyScreens");
        delete editor.window().findChild<QMessageBox*>();
        QVERIFY(std::filesystem::exists(editor.folder().path("game.game/screens/pause.json")));

        editor.folder().write("game.game/screens/play.json",
                              "{\"format\": 1, \"fade\": \"#ff00ff\", \"entities\": []}");
        editor.trigger("play.toggle");
        QCOMPARE(editor.view->grab().toImage().pixelColor(50, 50), QColor(Qt::magenta));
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
