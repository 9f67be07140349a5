#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/level_ops.h"
#include "core/play/platformer/trace.h"
#include "core/scene/modes/ruleset.h"
#include "tests/support/course.h"
#include "tests/support/dice.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

#include <set>

namespace tilestride::test {

class LevelOpsTest : public QObject {
    Q_OBJECT

    static TileGrid& tilesOf(Level& level) { return level.layers[0].as<TileLayer>()->tiles; }

    /// Of each tile and entity.
    static std::multiset<std::pair<double, double>> worldPlaces(const Level& level) {
        std::multiset<std::pair<double, double>> places;
        const auto add = [&](Vec2 pixel) {
            places.emplace(pixel.x + level.worldPosition.x, pixel.y + level.worldPosition.y);
        };
        for (const PlacedLayer& placed : placedLayers(level)) {
            if (const auto* layer = placed.layer->as<TileLayer>()) {
                layer->tiles.forEach(
                    [&](Point cell, const Cell&) { add(placed.grid.boundsOf(cell).origin()); });
            }
        }
        forEachEntity(level, [&](const Entity& e, const PlacedLayer&) { add(e.position); });
        return places;
    }

private slots:
    void newLevelsTakeAFreePlaceAndName() {
        Project project = smallProject();
        IdSource ids(1);
        const LevelId first = project.levels[0].id;
        addLevelBeside(project, first, ids);
        const LevelId newest = addLevelBeside(project, first, ids);
        QCOMPARE(newest, levelAfter(project, first, 2));
        QCOMPARE(project.levels[2].name, "Level 3");
        QCOMPARE(project.levels[2].worldPosition, (Point{1280, 0}));
        QCOMPARE(project.levels[1].worldPosition, (Point{640, 0}));
        QCOMPARE(levelAfter(project, first, -1), project.levels[2].id);
    }

    void aCopyRefersToItsOwnEntities() {
        Project project = smallProject();
        const EntityId door = placeEntity(project, {}, {0, 0, 8, 8}).id;
        project.levels.editAt(0).properties.set("exit", {door});
        IdSource ids(1);
        Level& copy = *project.levels.edit(duplicateLevel(project, project.levels[0].id, ids));
        QVERIFY(!findEntity(copy, door));
        QVERIFY(findEntity(copy, *copy.properties.edit("exit")->as<EntityId>()));
    }

    void resizingCutsWhatItSaidAndMovesTheRest() {
        Project project = smallProject();
        const EntityId outside = placeEntity(project, {}, {0, 0, 16, 16}).id;
        Level& level = project.levels.editAt(0);
        level.layers.push_back(makeLayer({0x7001}, "Sky", ImageLayer{}));
        level.layers.push_back(makeLayer({0x7002}, "Values", ValueLayer{}));
        level.layers.back().as<ValueLayer>()->values.set({39, 19}, 7);
        tilesOf(level).set({0, 0}, smallTile(1));
        tilesOf(level).set({39, 19}, smallTile(2));

        const Rect frame = anchoredFrame(cellBounds(level), {10, 10}, {2, 2});
        const FrameLoss loss = lossOutside(project, level, frame);
        QCOMPARE(loss.cells, 1);
        QCOMPARE(loss.entities, std::vector{outside});
        reframeLevel(level, frame);
        QCOMPARE(tilesOf(level).bounds(), (Rect{9, 9, 1, 1}));
        QCOMPARE(level.layers.back().as<ValueLayer>()->values.at({9, 9}), 7U);
        QCOMPARE(findLayer(level, {0x7001})->style.offset, (Vec2{-480, -160}));
        QCOMPARE(level.worldPosition, (Point{480, 160}));
    }

    void boundingAndCroppingLoseAndStrandNothing() {
        Dice dice(3);
        for (int round = 0; round < 200; ++round) {
            Project project = smallProject();
            placeEntity(project, {}, {30, 40, 8, 8});
            Level& level = project.levels.editAt(0);
            level.layers[0].cellSize = Size{dice.between(5, 40), dice.between(5, 40)};
            for (int again = 0; again < 3; ++again) {
                setUnbounded(level, true);
                tilesOf(level).set(dice.pointIn({-70, -70, 200, 200}), smallTile(1));
                const auto before = worldPlaces(level);
                setUnbounded(level, false);
                QVERIFY(!level.unbounded);
                reframeLevel(level, contentFrame(project, level));
                QVERIFY(worldPlaces(level) == before);
                const Rect used = tilesOf(level).bounds();
                QCOMPARE(used.intersected(paintableCells(level, level.layers[0])), used);
            }
        }
    }

    void aLevelTooWideForBoundsStaysAsItIs() {
        Level level = smallProject().levels[0];
        level.unbounded = true;
        tilesOf(level).set({-100'000, 0}, smallTile(1));
        const Level before = level;
        setUnbounded(level, false);
        QVERIFY(level == before);
    }

    void anUnboundedLevelIsPlayedLeftOfItsOrigin() {
        Project project = flatCourse();
        Level& level = project.levels.editAt(0);
        level.unbounded = true;
        level.layers[0].collision = CollisionKind::Solid;
        tilesOf(level).fill(Region(Rect{-10, 10, 10, 1}), smallTile(1));
        const auto trace = playInputs(project, level, "200 L");
        QVERIFY(trace->csv.find("200,walk,-400") != std::string::npos);
    }
};

TILESTRIDE_TEST(LevelOpsTest)

} // namespace tilestride::test

#include "level_ops_test.moc"
