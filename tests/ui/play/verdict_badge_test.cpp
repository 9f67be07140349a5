#include "core/edit/workspace.h"
#include "core/model/built_in_prefabs.h"
#include "core/play/sokoban/board.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "tests/ui/play/playtest/playing.h"
#include "ui/kit/context/action_table.h"
#include "ui/play/reach/level_checker.h"

#include <QLabel>
#include <QSettings>

namespace tilestride::test {
namespace {

/// A pit of five cells, the widest that can be jumped. The player is fast, so states are few.
Project widestPit() {
    Project project = smallProject();
    Level& level = project.levels.editAt(0);
    level.cellSize = {40, 40};
    level.size = {10, 5};
    level.settings.set("preset", {std::string("classic")});
    level.settings.set("walkSpeed", {10.0});
    level.settings.set("jumpSpeed", {30.0});
    level.settings.set("gravity", {3.2});
    level.layers[0].collision = CollisionKind::Solid;
    for (const int x : {0, 1, 7, 8, 9}) {
        level.layers[0].as<TileLayer>()->tiles.set({x, 4}, smallTile(0));
    }
    placeEntity(project, builtin::player, {0, 90, 40, 70});
    placeEntity(project, builtin::goal, {360, 120, 40, 40});
    return project;
}

struct Proving : Playing {
    explicit Proving(Project course = widestPit()) : Playing(std::move(course), {}) {}

    QString text(const QString& name) { return find<QLabel>(name)->text(); }
    QString detail() { return find("reach.detail")->toolTip(); }
    /// Once nothing is left to find out.
    QString verdict() {
        const bool settled = QTest::qWaitFor([this] { return checker->isIdle(); }, 60'000);
        return settled ? text("reach.verdict") : QString();
    }
    void click(const QString& action) {
        QVERIFY(find(action + ".button")->isVisible());
        QTest::mouseClick(find(action + ".button"), Qt::LeftButton);
    }
    void widenPit() {
        workspace().layer.set(level().layers[0].id);
        press("E");
        clickCell({1, 4});
    }

    ui::LevelChecker* checker = find<ui::LevelChecker>("levelChecker");
};

} // namespace

class VerdictBadgeTest : public QObject {
    Q_OBJECT

private slots:
    void aWiderPitIsImpossibleUntilUndone() {
        Proving editor;
        QCOMPARE(editor.verdict(), "Beatable");
        editor.widenPit();
        QCOMPARE(editor.text("reach.verdict"), "Checking…");
        QVERIFY(!editor.checker->verdicts().find(editor.level().id));
        QVERIFY(!editor.find("reach.watch.button")->isVisible());
        QCOMPARE(editor.verdict(), "Impossible");
        QVERIFY(editor.detail().contains("px short"));
        QVERIFY(!editor.find("reach.keep.button")->isVisible());

        editor.press("Ctrl+Z");
        QCOMPARE(editor.text("reach.verdict"), "Beatable");
        editor.press("Ctrl+Y");
        QCOMPARE(editor.text("reach.verdict"), "Impossible");
    }

    void theWinningRunIsWatchedAndKept() {
        Proving editor;
        QCOMPARE(editor.verdict(), "Beatable");
        editor.click("reach.keep");
        QCOMPARE(editor.level().replays.size(), 1U);
        QCOMPARE(editor.level().replays[0].inputs, editor.checker->result()->moves);
        QVERIFY(!editor.level().replays[0].track.empty());
        QVERIFY(editor.checker->isIdle());
        QVERIFY(!editor.find("reach.keep.button")->isVisible());
        editor.press("Ctrl+Z");
        QVERIFY(editor.level().replays.empty());

        editor.click("reach.watch");
        QVERIFY(editor.game().isWatching());
        for (int tick = 0; tick < 600 && editor.world().fate != Fate::Won; ++tick) {
            editor.runTicks(1);
        }
        QCOMPARE(editor.world().fate, Fate::Won);
    }

    void anUndecidedLevelOffersItsClosestRunAndALongerSearch() {
        Project project = flatCourse();
        project.settings.set("preset", {std::string("modern")});
        placeEntity(project, builtin::goal, {600, 0, 40, 20});
        Proving editor(project);
        QCOMPARE(editor.verdict(), "Unknown");
        QVERIFY(editor.detail().startsWith("No way was found in 5 s. The closest run"));

        editor.click("reach.longer");
        QCOMPARE(editor.detail(), "Searching for up to 30 s.");
        QVERIFY(!editor.checker->isIdle());
        editor.click("reach.longer");
        QVERIFY(editor.checker->isIdle());
        QCOMPARE(editor.text("reach.verdict"), "Unknown");
        editor.click("reach.watch");
        QVERIFY(editor.game().isWatching());
    }

    void keysTurnOnTheOverlaysAndTheyAreRemembered() {
        Proving editor;
        QCOMPARE(editor.verdict(), "Beatable");
        QVERIFY(!editor.checker->findings()->survey);
        moveMouse(editor.canvas(), editor.atCell({1, 3}));
        for (const char* key : {"J", "Shift+J"}) {
            const QImage before = editor.canvas()->grab().toImage();
            editor.press(key);
            QCOMPARE(editor.verdict(), "Beatable");
            QVERIFY(editor.canvas()->grab().toImage() != before);
        }
        QVERIFY(editor.checker->findings()->survey);

        editor.context().settings.sync();
        ui::MainWindow second;
        QVERIFY(second.context().actions.find("reach.overlay")->isChecked());
        QVERIFY(second.context().actions.find("reach.arcs")->isChecked());
    }

    void checkingCanBeTurnedOff() {
        Proving editor;
        QCOMPARE(editor.verdict(), "Beatable");
        editor.trigger("reach.checks");
        QVERIFY(!editor.find("reach.badge")->isVisible());
        QVERIFY(!editor.checker->verdicts().find(editor.level().id));
        editor.widenPit();
        QTRY_VERIFY(editor.checker->isIdle());
        QVERIFY(!editor.checker->findings()->stage);
        editor.trigger("reach.checks");
        QCOMPARE(editor.verdict(), "Impossible");
    }

    void otherLevelsGetTheirVerdictsAfterwards() {
        Project project = smallProject();
        Board board({3, 1});
        board.set({0, 0}, flag::player);
        board.set({1, 0}, flag::box);
        board.set({2, 0}, flag::goal);
        IdSource ids(1);
        const LevelId puzzle = project.levels.add(makePuzzleLevel(ids, "Push", board)).id;
        Proving editor(project);
        QCOMPARE(editor.verdict(), "No spawn");
        QVERIFY(editor.checker->verdicts().find(puzzle));
        QCOMPARE(editor.checker->verdicts().find(puzzle)->verdict, Verdict::Beatable);

        editor.workspace().level.set(puzzle);
        QVERIFY(!editor.find("reach.badge")->isVisible());
        editor.edit([puzzle](Project& draft) { draft.levels.remove(puzzle); });
        QVERIFY(!editor.checker->verdicts().find(puzzle));
        QVERIFY(editor.find("reach.badge")->isVisible());
        editor.workspace().document.reset(flatCourse());
        QCOMPARE(editor.verdict(), "No goal");
    }
};

TILESTRIDE_TEST(VerdictBadgeTest)

} // namespace tilestride::test

#include "verdict_badge_test.moc"
