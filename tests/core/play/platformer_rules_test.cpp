#include "tests/core/play/run.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PlatformerRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aHeldJumpHasTheClassicArc() {
        Run run(flatCourse());
        QVERIFY(run.hold({Action::Jump}).jumped);
        double highest = run.y();
        while (run.state() == PlayerState::Jump) {
            run.hold({Action::Jump});
            highest = std::min(highest, run.y());
        }
        QCOMPARE(330 - highest, 148.2);
        QCOMPARE(run.world.tick, 39);
        QCOMPARE(run.y(), 330.0);
    }

    void lettingGoEndsTheRise() {
        Run run(flatCourse());
        run.hold({Action::Jump}, 2);
        run.hold({});
        QCOMPARE(run.y(), 300.8);
        run.hold({});
        QCOMPARE(run.y(), 301.6);
    }

    void rightWinsOverLeft() {
        Run run(flatCourse());
        run.hold({Action::Left, Action::Right}, 2);
        QCOMPARE(run.x(), 110.0);
        QCOMPARE(run.state(), PlayerState::Walk);
        QCOMPARE(run.hold({}).lastTransition,
                 (Transition{PlayerState::Walk, PlayerEvent::Update, PlayerState::Wait}));
    }

    void wallsAndCeilingsStopThePlayerFlush() {
        Project project = flatCourse();
        placeEntity(project, builtin::block, {152.5, 0, 1, 400});
        placeEntity(project, builtin::block, {0, 300, 150, 10});
        Run run(project);
        QVERIFY(run.hold({Action::Right}, 5).hitWall);
        QCOMPARE(run.x(), 112.5);
        QVERIFY(run.hold({Action::Jump}, 2).hitCeiling);
        QCOMPARE(run.y(), 310.0);
        run.hold({Action::Jump});
        QCOMPARE(run.y(), 310.8);
    }

    void theSidesAreWallsAndTheTopIsOpen() {
        Project project = flatCourse();
        placeEntity(project, builtin::block, {1200, 400, 400, 40});
        project.settings.set("jumpSpeed", {40.0});
        Run run(project);
        run.hold({Action::Left}, 30);
        QCOMPARE(run.x(), 0.0);
        run.hold({Action::Right}, 400);
        QCOMPARE(run.x(), 1560.0);
        run.hold({Action::Jump}, 20);
        QVERIFY(run.y() < -70);
    }

    void aOneWayPlatformBearsOnlyFromAbove() {
        Project project = flatCourse();
        // The feet are flush with it after the second tick, on their way up.
        placeEntity(project, builtin::oneWay, {150, 370.8, 200, 10});
        Run run(project);
        run.hold({Action::Right}, 20);
        QCOMPARE(run.x(), 200.0);
        run.hold({Action::Jump}, 2);
        QCOMPARE(run.state(), PlayerState::Jump);
        run.hold({}, 40);
        QCOMPARE(run.state(), PlayerState::Wait);
        QCOMPARE(run.y(), 300.8);
    }

    void aHazardKillsEvenOnTheGoal() {
        Project project = flatCourse();
        placeEntity(project, builtin::goal, {150, 360, 40, 40});
        placeEntity(project, builtin::hazard, {150, 360, 40, 40});
        Run run(project);
        QVERIFY(!run.hold({Action::Right}, 2).died);
        QVERIFY(run.hold({Action::Right}).died);
        QVERIFY(run.hold({Action::Right}).respawned);
        QCOMPARE(run.x(), 105.0);
    }

    void aWinIsTheEnd() {
        Project project = flatCourse();
        placeEntity(project, builtin::goal, {150, 400, 0, 0});
        Run run(project);
        QVERIFY(run.hold({Action::Right}, 3).won);
        const World won = run.world;
        run.hold({Action::Left}, 5);
        QCOMPARE(run.world, won);
    }

    void aFallGoesBackToTheCheckpointWithTheCoins() {
        Project project = flatCourse();
        const EntityId coin = placeEntity(project, builtin::coin, {200, 360, 20, 20}).id;
        // Sunk into the floor, where the player must not come back.
        placeEntity(project, builtin::checkpoint, {600, 330, 20, 80});
        Run run(project);
        int coins = 0;
        while (run.world.fate == Fate::Alive) {
            coins += run.hold({Action::Right}).coins;
        }
        QVERIFY(run.y() >= 800);
        run.hold({});
        QCOMPARE(run.x(), 590.0);
        QCOMPARE(run.y(), 330.0);
        QCOMPARE(coins, 1);
        QVERIFY(run.world.hasCollected(coin));
    }

    void wrappingKeepsTheSpeed() {
        Project project = flatCourse();
        project.settings.set("fallOut", {std::string("wrap")});
        project.settings.set("maxFallSpeed", {10.0});
        Run run(project);
        while (!run.hold({Action::Right}).wrapped) {
            QCOMPARE(run.world.fate, Fate::Alive);
        }
        QCOMPARE(run.y(), 0.0);
        run.hold({});
        QCOMPARE(run.y(), 10.0);
    }
};

TILESTRIDE_TEST(PlatformerRulesTest)

} // namespace tilestride::test

#include "platformer_rules_test.moc"
