#include "core/play/platformer/jump_measures.h"
#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class FeelTest : public QObject {
    Q_OBJECT

private slots:
    void theMeasuresAreThoseOfARealJump() {
        for (const double fastestFall : {3.0, 40.0}) {
            for (Project project : {flatCourse(), modernCourse()}) {
                project.settings.set("maxFallSpeed", {fastestFall});
                Run run(project);
                const JumpMeasures measures = measureJump(run.stage.settings, {40, 40});
                QCOMPARE((330 - highestPoint(run, {Action::Jump})) / 40, measures.height);
                QVERIFY(holdUntil(run, {}, &StepEvents::landed));
                QCOMPARE(run.world.tick, measures.ticks);
            }
        }
    }

    void aJumpCanBeSetInTiles() {
        PlatformerSettings settings = Run(flatCourse()).stage.settings;
        settings.jumpSpeed = toFixed(jumpSpeedForHeight(settings, {40, 40}, 5));
        settings.walkSpeed = toFixed(walkSpeedForDistance(settings, {40, 40}, 7));
        const JumpMeasures measures = measureJump(settings, {40, 40});
        QVERIFY(measures.height >= 5 && measures.height < 5.002);
        QVERIFY(measures.distance >= 7 && measures.distance < 7.002);
    }

    void speedBuildsUpAndDiesDown() {
        Run run(modernCourse());
        run.hold({Action::Right}, 7);
        QCOMPARE(run.x(), 100.0 + 1 + 2 + 3 + 4 + 5 + 6 + 6);
        run.hold({}, 10);
        QCOMPARE(run.x(), 127 + 4.6 + 3.2 + 1.8 + 0.4);
        run.hold({Action::Jump, Action::Left});
        QCOMPARE(run.world.player.horizontalSpeed, -650);
    }

    void aJumpMayComeLateByTheCoyoteTime() {
        for (const int late : {1, 6, 7}) {
            Run run(modernCourse());
            while (run.state() != PlayerState::Jump) {
                run.hold({Action::Right});
            }
            run.hold({}, late - 1);
            QCOMPARE(run.hold({Action::Jump}).jumped, late <= 6);
            run.hold({});
            QVERIFY(!run.hold({Action::Jump}).jumped);
        }
    }

    void aJumpMayComeEarlyByTheBufferButTakesAPress() {
        const std::int64_t flight = measureJump(Run(modernCourse()).stage.settings, {40, 40}).ticks;
        for (const int early : {1, 5, 6}) {
            Run run(modernCourse());
            highestPoint(run, {Action::Jump});
            run.hold({}, static_cast<int>(flight - run.world.tick) - early);
            QVERIFY(run.hold({Action::Jump}, early).landed);
            QCOMPARE(run.hold({Action::Jump}).jumped, early <= 5);
            QVERIFY(!holdUntil(run, {Action::Jump}, &StepEvents::jumped));
        }
    }

    void aHeadSlipsPastACorner() {
        for (const double overlap : {12.0, 13.0}) {
            Project project = modernCourse();
            placeEntity(project, builtin::block, {140 - overlap, 260, 100, 40});
            Run run(project);
            QCOMPARE(highestPoint(run, {Action::Jump}) < 300, overlap <= 12);
            QCOMPARE(run.x(), overlap <= 12 ? 88.0 : 100.0);
        }
    }

    void aDeathLastsForTheRespawnDelay() {
        Run run(modernCourse());
        QVERIFY(holdUntil(run, {Action::Right}, &StepEvents::died));
        QVERIFY(!run.hold({}, 30).died);
        QCOMPARE(run.world.fate, Fate::Dead);
        QVERIFY(run.hold({}).respawned);
    }
};

TILESTRIDE_TEST(FeelTest)

} // namespace tilestride::test

#include "feel_test.moc"
