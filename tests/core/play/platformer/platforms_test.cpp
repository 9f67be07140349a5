#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PlatformsTest : public QObject {
    Q_OBJECT

    /// The spawn stands on it, above the floor.
    static Entity& raisedPlatform(Project& project, PrefabId prefab) {
        auto& entities = project.levels.editAt(0).layers.back().as<ObjectLayer>()->entities;
        entities.editAt(0).position.y = 130;
        return placeEntity(project, prefab, {80, 200, 120, 10});
    }

private slots:
    void aPlatformCarriesInEveryDirection() {
        for (const PrefabId prefab : {builtin::block, builtin::oneWay}) {
            for (const Vec2 by : {Vec2{600, 0}, Vec2{0, -900}, Vec2{333, 170}}) {
                Project project = flatCourse();
                const EntityId id = glide(raisedPlatform(project, prefab), by, 500,
                                          MotionRepeat::PingPong, {EasingCurve::Sine})
                                        .id;
                Run run(project);
                for (int tick = 1; tick < 100; ++tick) {
                    run.hold({});
                    QCOMPARE(run.state(), PlayerState::Wait);
                    QCOMPARE(run.world.player.position,
                             run.stage.spawn.corner() + run.stage.findMover(id)->offsetAt(tick));
                }
            }
        }
    }

    void downAndJumpDropsThroughOneWayOnly() {
        for (const Vec2 by : {Vec2{}, Vec2{0, 150}, Vec2{0, -150}}) {
            Project project = flatCourse();
            glide(raisedPlatform(project, builtin::oneWay), by, 1000);
            Run run(project);
            run.hold({}, 2);
            QVERIFY(!run.hold({Action::Down, Action::Jump}).jumped);
            run.hold({}, 60);
            QCOMPARE(run.y(), 330.0);
            QVERIFY(run.hold({Action::Down, Action::Jump}).jumped);
        }
    }

    void aBlockPushesAndThenCrushes() {
        Project project = flatCourse();
        glide(placeEntity(project, builtin::block, {20, 300, 20, 100}), {600, 0}, 1000);
        placeEntity(project, builtin::block, {400, 300, 20, 100});
        Run run(project);
        run.hold({}, 30);
        QCOMPARE(run.x(), 340.0);
        QVERIFY(run.hold({}, 3).crushed);
        QCOMPARE(run.world.fate, Fate::Dead);
    }

    void aBlockPushesThePlayerUpASlope() {
        Project project = flatCourse();
        glide(placeEntity(project, builtin::block, {20, 100, 20, 300}), {300, 0}, 1000,
              MotionRepeat::Once);
        placePolygon(project, {{200, 400}, {400, 300}, {400, 400}});
        Run run(project);
        QVERIFY(!holdUntil(run, {}, &StepEvents::died));
        QCOMPARE(run.x(), 340.0);
        QCOMPARE(run.y(), 240.0);
    }

    void aCeilingCrushesOnASolidLiftButNotOnAOneWay() {
        for (const PrefabId prefab : {builtin::block, builtin::oneWay}) {
            Project project = flatCourse();
            glide(raisedPlatform(project, prefab), {0, -200}, 1000);
            placeEntity(project, builtin::block, {0, 60, 400, 20});
            Run run(project);
            QCOMPARE(holdUntil(run, {}, &StepEvents::crushed).has_value(),
                     prefab == builtin::block);
        }
    }

    void aLoopThatBeginsAgainLeavesItsRiderBehind() {
        Project project = flatCourse();
        glide(raisedPlatform(project, builtin::block), {600, 0}, 1000, MotionRepeat::Loop);
        Run run(project);
        run.hold({}, 100);
        QVERIFY(run.x() > 680);
        QCOMPARE(run.y(), 330.0);
    }

    void aMovingHazardKillsWhereItIs() {
        Project project = flatCourse();
        glide(placeEntity(project, builtin::hazard, {440, 360, 40, 40}), {-600, 0}, 1000);
        Run run(project);
        QVERIFY(holdUntil(run, {}, &StepEvents::died));
        QCOMPARE(run.world.tick, 31);
    }
};

TILESTRIDE_TEST(PlatformsTest)

} // namespace tilestride::test

#include "platforms_test.moc"
