#include "core/scene/world_scene.h"
#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ThingsTest : public QObject {
    Q_OBJECT

    /// The least and the greatest x that the enemy's left side reaches.
    static Vec2 patrolled(const Project& project) {
        Run run(project);
        Vec2 range{1e9, -1e9};
        for (run.world.tick = 0; run.world.tick < 2000; ++run.world.tick) {
            forEachMovingCollider(run.stage, run.world, [&](const Collider& enemy) {
                const double left = toPixels(enemy.box.left);
                range = {std::min(range.x, left), std::max(range.y, left)};
            });
        }
        return range;
    }

    /// The player falls on it.
    static Run dropOn(Project project, bool stompable) {
        Entity& enemy = placeEntity(project, builtin::enemy, {500, 360, 40, 40});
        setField(enemy.components, field::enemyPace, 0);
        setField(enemy.components, field::stompable, stompable);
        Run run(project);
        run.world.player.position = toFixed(Vec2{500, 0});
        return run;
    }

private slots:
    void aSpringThrowsByItsStrengthWithoutJumpHeld() {
        Project project = flatCourse();
        setField(placeEntity(project, builtin::spring, {200, 380, 40, 20}).components,
                 field::springStrength, 2.5);
        Run run(project);
        QVERIFY(holdUntil(run, {Action::Right}, &StepEvents::sprang));
        QVERIFY(std::abs(330 - highestPoint(run, {}) - 2.5 * 148.2) < 0.05);
        QVERIFY(holdUntil(run, {}, &StepEvents::sprang));
        QCOMPARE(run.y(), 310.0);
    }

    void aDoorWinsAndNamesItsLevelIfItHasOne() {
        Project project = flatCourse();
        placeEntity(project, builtin::door, {200, 320, 40, 80});
        const LevelId level = project.levels[0].id;
        setField(placeEntity(project, builtin::door, {400, 320, 40, 80}).components,
                 field::doorLevel, level);
        Run run(project);
        QVERIFY(holdUntil(run, {Action::Right}, &StepEvents::won));
        QCOMPARE(run.x(), 365.0);
        QCOMPARE(run.world.nextLevel, level);
    }

    void anEnemyTurnsAtWallsAndLedgesButNotAtSlopes() {
        Project project = flatCourse();
        project.settings.set("enemySpeed", {1.0});
        placeEntity(project, builtin::block, {580, 380, 20, 20});
        placePolygon(project, {{800, 400}, {900, 350}, {950, 350}, {1000, 400}});
        placeEntity(project, builtin::enemy, {700, 200, 40, 40});
        QCOMPARE(patrolled(project), (Vec2{600, 1160}));
    }

    void anEnemyKillsFromTheSide() {
        Project project = flatCourse();
        setField(placeEntity(project, builtin::enemy, {290, 360, 40, 40}).components,
                 field::startsLeft, true);
        Run run(project);
        QVERIFY(holdUntil(run, {}, &StepEvents::died));
        QCOMPARE(run.world.tick, 101);
    }

    void aStompBouncesAndTheEnemyIsGoneUntilADeath() {
        Run run = dropOn(flatCourse(), true);
        QVERIFY(holdUntil(run, {}, &StepEvents::stomped));
        QCOMPARE(run.world.player.verticalSpeed, -run.stage.settings.stompBounce);
        QVERIFY(!holdUntil(run, {}, &StepEvents::died));
        QVERIFY(holdUntil(run, {Action::Right}, &StepEvents::respawned));
        QVERIFY(run.world.stompedEnemies->empty());

        Run spiky = dropOn(flatCourse(), false);
        QVERIFY(holdUntil(spiky, {}, &StepEvents::died));
    }

    void playStartsAsNearThePointerAsThereIsRoom() {
        const Project project = flatCourse();
        QCOMPARE(toPixels(buildStage(project, project.levels[0], Vec2{600, 420})->spawn),
                 (RectF{580, 330, 40, 70}));
    }

    void anEditFreesThePlayerAndForgetsWhatIsGone() {
        Project project = flatCourse();
        Project edited = project;
        placeEntity(project, builtin::coin, {100, 340, 40, 40});
        Run run(project);
        QCOMPARE(run.hold({}).coins, 1);
        placeEntity(edited, builtin::block, {40, 380, 200, 20});
        adoptStage(Run(edited).stage, run.world);
        QCOMPARE(run.y(), 310.0);
        QVERIFY(run.world.collectedCoins->empty());
    }

    void whatMovesIsDrawnWhereItCollides() {
        Project project = flatCourse();
        glide(placeEntity(project, builtin::block, {300, 100, 80, 20}), {200, 50}, 700);
        placeEntity(project, builtin::enemy, {700, 200, 40, 40});
        Run run(project);
        run.hold({}, 55);
        const DrawList list =
            drawWorld(project, project.levels[0], run.stage, run.world, {1000, {0, 0, 1600, 800}});
        int seen = 0;
        forEachMovingCollider(run.stage, run.world, [&](const Collider& collider) {
            const auto& shape = std::get<ShapeItem>(
                std::ranges::find(list.items, collider.entity, &DrawItem::entity)->content);
            QCOMPARE(toFixed(shape.transform.mapBounds(shape.box)), collider.box);
            ++seen;
        });
        QCOMPARE(seen, 2);
    }
};

TILESTRIDE_TEST(ThingsTest)

} // namespace tilestride::test

#include "things_test.moc"
