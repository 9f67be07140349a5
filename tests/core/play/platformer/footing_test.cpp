#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class FootingTest : public QObject {
    Q_OBJECT

    static Project courseFrom(const char* preset, const RectF& spawn) {
        Project project = smallProject();
        project.levels.editAt(0).cellSize = {40, 40};
        project.settings.set("preset", {std::string(preset)});
        placeEntity(project, builtin::player, spawn);
        return project;
    }
    /// Taps jump in every other tick, beginning at `first`.
    static bool canJumpSoon(Run run, int first) {
        for (int tick = 0; tick < 8; ++tick) {
            if (run.hold(tick >= first && (tick - first) % 2 == 0 ? Actions{Action::Jump}
                                                                  : Actions{})
                    .jumped) {
                return true;
            }
        }
        return false;
    }

private slots:
    void onlyASpawnOnTheGroundCanBeJumpedFrom() {
        for (const char* preset : {"classic", "modern"}) {
            Project project = courseFrom(preset, {100, 100, 40, 70});
            QCOMPARE(Run(project).state(), PlayerState::Wait);
            QVERIFY(!canJumpSoon(Run(project), 0) && !canJumpSoon(Run(project), 1));
            placeEntity(project, builtin::oneWay, {100, 170, 40, 10});
            QVERIFY(Run(project).hold({Action::Jump}).jumped);
        }
    }

    void nobodyJumpsFromARespawnInTheAir() {
        for (const char* preset : {"classic", "modern"}) {
            for (const bool atCheckpoint : {false, true}) {
                Project project = courseFrom(preset, {100, 100, 40, 70});
                project.settings.set("respawnDelay", {0.0});
                if (atCheckpoint) {
                    placeEntity(project, builtin::checkpoint, {100, 300, 40, 40});
                }
                Run run(project);
                QVERIFY(holdUntil(run, {}, &StepEvents::died));
                QCOMPARE(static_cast<bool>(run.world.checkpoint), atCheckpoint);
                QVERIFY(!canJumpSoon(run, 0) && !canJumpSoon(run, 1));
            }
        }
    }

    void aOneWayRampThatMovesSidewaysIsLandedOn() {
        const std::vector<Points> ramps{
            {{200, 200}, {600, 400}, {600, 410}, {200, 210}},
            {{200, 400}, {600, 200}, {600, 210}, {200, 410}},
            {{200, 200}, {300, 230}, {320, 260}, {340, 265}, {360, 300}, {600, 400}, {200, 400}}};
        for (const char* preset : {"classic", "modern"}) {
            for (const Points& ramp : ramps) {
                for (const Vec2 by :
                     {Vec2{120, 0}, Vec2{-120, 0}, Vec2{300, 60}, Vec2{-150, -60}}) {
                    Project project = courseFrom(preset, {380, 100, 40, 70});
                    glide(placePolygon(project, ramp, builtin::oneWay), by, 3000);
                    Run run(project);
                    QVERIFY(holdUntil(run, {}, &StepEvents::landed));
                    run.hold({Action::Jump}, 13);
                    QVERIFY(!run.world.player.isGrounded());
                    run.hold({}, 50);
                    QVERIFY(run.world.player.isGrounded() && run.y() < 400);
                }
            }
        }
    }

    void aBlockPushesThePlayerUpAOneWayRamp() {
        Project project = flatCourse();
        placePolygon(project, {{200, 400}, {600, 200}, {600, 400}}, builtin::oneWay);
        glide(placeEntity(project, builtin::block, {40, 0, 40, 400}), {280, 0}, 1000,
              MotionRepeat::Once);
        Run run(project);
        run.hold({}, 70);
        QCOMPARE(run.x(), 360);
        QCOMPARE(run.y(), 230);
    }
};

TILESTRIDE_TEST(FootingTest)

} // namespace tilestride::test

#include "footing_test.moc"
