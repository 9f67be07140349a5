#include "core/play/passage.h"
#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PassingThroughTest : public QObject {
    Q_OBJECT

    /// A player of 10 x 10 who comes to fall 40 px a tick, in a level 800 px high.
    static Project shaft(double top = 0) {
        Project project = smallProject();
        project.levels.editAt(0).cellSize = {40, 40};
        project.settings.set("gravity", {40.0});
        placeEntity(project, builtin::player, {100, top, 10, 10});
        return project;
    }

private slots:
    void aFallTouchesWhatIsThin_data() {
        QTest::addColumn<int>("y");
        for (int y = 600; y < 640; y += 7) {
            QTest::addRow("%d", y) << y;
        }
    }
    void aFallTouchesWhatIsThin() {
        QFETCH(const int, y);
        for (const auto& [prefab, event] :
             {std::pair{builtin::hazard, &StepEvents::died},
              {builtin::goal, &StepEvents::won},
              {builtin::spring, &StepEvents::sprang},
              {builtin::checkpoint, &StepEvents::reachedCheckpoint}}) {
            Project project = shaft();
            placeEntity(project, prefab, {0, 1.0 * y, 400, 1});
            placeEntity(project, builtin::coin, {100, y - 100.0, 10, 1});
            Run run(project);
            QVERIFY(holdUntil(run, {}, event));
            QCOMPARE_LT(run.y(), 700);
            QCOMPARE(run.world.collectedCoins->size(), 1U);
        }
    }

    void theLastMoveOfAFallOutCounts() {
        Project project = shaft();
        placeEntity(project, builtin::goal, {0, 790, 400, 2});
        Run run(project);
        run.hold({}, 22);
        QCOMPARE(run.world.fate, Fate::Won);
    }

    void wrappingPassesNothingOnTheWayUp() {
        Project project = shaft(700);
        project.settings.set("fallOut", {std::string("wrap")});
        placeEntity(project, builtin::hazard, {0, 400, 400, 2});
        placeEntity(project, builtin::coin, {100, 0, 10, 10});
        Run run(project);
        const StepEvents events = holdUntil(run, {}, &StepEvents::wrapped).value();
        QVERIFY(!events.died && events.coins == 1);
    }

    void aFastThingHitsAPlayerWhoStandsStill() {
        const auto kills = [](Vec2 from, Vec2 by, Easing easing = {}) {
            Project project = flatCourse();
            glide(placeEntity(project, builtin::hazard, RectF::at(from, {2, 2})), by, 50,
                  MotionRepeat::Once, easing);
            Run run(project);
            return holdUntil(run, {}, &StepEvents::died).has_value();
        };
        QVERIFY(kills({0, 360}, {900, 0}));
        QVERIFY(kills({0, 240}, {900, 900}));
        QVERIFY(!kills({0, 100}, {900, 900}));
        QVERIFY(!kills({0, 360}, {900, 0}, {EasingCurve::Step}));
    }

    void aFastPlatformCarriesItsRiderIntoAThinHazard() {
        Project project = shaft(90);
        glide(placeEntity(project, builtin::block, {80, 100, 60, 10}), {900, 0}, 100);
        placeEntity(project, builtin::hazard, {500, 0, 1, 99});
        Run run(project);
        QVERIFY(holdUntil(run, {}, &StepEvents::died));
        QCOMPARE_LT(run.world.tick, 6);
    }

    void aCornerMayBeCutButNoWallIsCrossed() {
        const Box start = Box::at({0, 0}, {10, 10});
        const Passage passage{start, start.translated({8, 0}), start.translated({8, 40})};
        QVERIFY(!passage.meets({.box = {12, 4, 100, 6}}));
        QVERIFY(passage.meets({.box = {12, 20, 100, 22}}));
        // A thin line that rises to the right, entered by the move across and left by the fall.
        QVERIFY(passage.meets({.box = {-10, 0, 30, 25}, .top = {24, 0}, .bottom = {0, 24}}));
    }
};

TILESTRIDE_TEST(PassingThroughTest)

} // namespace tilestride::test

#include "passing_through_test.moc"
