#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class SlopesTest : public QObject {
    Q_OBJECT

    /// Every tick is a whole step on the ground.
    static bool walksSmoothly(Run& run, Action way, int ticks) {
        const Fixed step = (way == Action::Left ? -1 : 1) * run.stage.settings.walkSpeed;
        for (int tick = 0; tick < ticks; ++tick) {
            const Fixed from = run.world.player.position.x;
            run.hold({way});
            if (run.state() != PlayerState::Walk || run.world.player.position.x != from + step) {
                return false;
            }
        }
        return true;
    }

private slots:
    void aHillIsWalkedOverAtAnySpeed() {
        for (const double speed : {0.7, 5.0, 13.3, 50.0}) {
            for (const double height : {7.0, 50.0, 100.0, 200.0}) {
                Project project = flatCourse();
                project.settings.set("walkSpeed", {speed});
                placePolygon(project,
                             {{200, 400}, {300, 400 - height}, {400, 400 - height}, {533, 400}});
                Run run(project);
                const int ticks = static_cast<int>(600 / speed);
                QVERIFY(walksSmoothly(run, Action::Right, ticks));
                QCOMPARE(run.y(), 330.0);
                QVERIFY(walksSmoothly(run, Action::Left, ticks));
                QCOMPARE(run.y(), 330.0);
            }
        }
    }

    void slopeTilesJoinUpAndFlip() {
        Project project = flatCourse();
        auto& tiles = project.sheets.editAt(0).tiles;
        tiles[{1, 0}].collision = {
            CollisionShape::polygon(CollisionKind::Solid, {{0, 16}, {16, 0}, {16, 16}})};
        tiles[{2, 0}].collision = {CollisionShape::rectangle(CollisionKind::Solid, {0, 0, 16, 16})};
        Layer& layer = project.levels.editAt(0).layers[0];
        layer.cellSize = Size{16, 16};
        TileGrid& cells = layer.as<TileLayer>()->tiles;
        for (int i = 0; i < 4; ++i) {
            cells.set({12 + i, 24 - i}, smallTile(1));
            cells.set({24 - i, 24 - i}, {smallTile(1).tile, {.horizontal = true}});
            for (int x = 13 + i; x < 24 - i; ++x) {
                cells.set({x, 24 - i}, smallTile(2));
            }
        }
        Run run(project);
        QVERIFY(walksSmoothly(run, Action::Right, 35));
        QCOMPARE(run.y(), 330.0 - 64);
        QVERIFY(walksSmoothly(run, Action::Right, 40));
        QCOMPARE(run.y(), 330.0);
        QVERIFY(walksSmoothly(run, Action::Left, 75));
    }

    void aSlopeDrawnByHandDoesNotCatch() {
        Project project = flatCourse();
        placePolygon(project, {{200, 400}, {200, 398.5}, {300, 351}, {300, 400}});
        placeEntity(project, builtin::block, {300, 350, 200, 50});
        Run run(project);
        QVERIFY(walksSmoothly(run, Action::Right, 60));
        QVERIFY(walksSmoothly(run, Action::Left, 60));
    }

    void aSteepSlopeAndTheBackOfOneAreWalls() {
        for (const Points& points : {Points{{200, 400}, {230, 300}, {230, 400}},
                                     Points{{200, 400}, {200, 380}, {300, 400}}}) {
            Project project = flatCourse();
            placePolygon(project, points);
            Run run(project);
            QVERIFY(run.hold({Action::Right}, 30).contacts.wall);
            QCOMPARE(run.x(), 160.0);
            QCOMPARE(run.y(), 330.0);
        }
    }

    void aOneWaySlopeIsWalkedUpButPassedFromBehind() {
        Project project = flatCourse();
        placePolygon(project, {{200, 400}, {400, 300}, {400, 400}}, builtin::oneWay);
        Run run(project);
        QVERIFY(walksSmoothly(run, Action::Right, 52));
        QCOMPARE(run.y(), 230.0);
        run.hold({Action::Right}, 40);
        QVERIFY(walksSmoothly(run, Action::Left, 80));
        QCOMPARE(run.y(), 330.0);
    }

    void aConcavePolygonHasRoomInItsHollow() {
        Project project = flatCourse();
        placePolygon(project,
                     {{200, 280}, {400, 280}, {400, 400}, {380, 400}, {380, 300}, {200, 300}});
        Run run(project);
        run.hold({Action::Right}, 100);
        QCOMPARE(run.x(), 340.0);
    }
};

TILESTRIDE_TEST(SlopesTest)

} // namespace tilestride::test

#include "slopes_test.moc"
