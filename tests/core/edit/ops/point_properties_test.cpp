#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/level_ops.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PointPropertiesTest : public QObject {
    Q_OBJECT

    static constexpr EntityId guard{1};

    static Properties pointsAt(Vec2 point) {
        Properties plain;
        plain.set("target", {point});
        plain.set("route", {Points{point, point}});
        plain.set("speed", {5.0});
        Properties all = plain;
        all.set("stops", {ListValue{Value{point}, Value{ClassValue{"Stop", plain}}}});
        return all;
    }

    static Level levelWithPoints() {
        Level level = smallProject().levels[0];
        level.properties = pointsAt({5, 5});
        level.layers.push_back(layerOf({{.id = guard, .properties = level.properties}}));
        level.layers.back().properties = level.properties;
        return level;
    }

private slots:
    void pointsMoveWithTheLevelWhereverTheyAre() {
        Level level = levelWithPoints();
        reframeLevel(level, {-2, -1, 50, 30});
        QCOMPARE(level.properties, pointsAt({37, 21}));
        QCOMPARE(level.layers.back().properties, pointsAt({37, 21}));
        QCOMPARE(findEntity(level, guard)->properties, pointsAt({37, 21}));
    }

    void thoseFromLdtkCountTheCellsOfTheirLayer() {
        Level level = levelWithPoints();
        level.pointsInCells = true;
        level.layers.back().cellSize = Size{8, 8};
        reframeLevel(level, {-2, -1, 50, 30});
        QCOMPARE(level.properties, pointsAt({7, 6}));
        QCOMPARE(findEntity(level, guard)->properties, pointsAt({9, 7}));

        Project project;
        project.levels.add(level);
        IdSource ids(1);
        const LevelId added = addLevelBeside(project, level.id, ids);
        QVERIFY(project.levels.find(added)->pointsInCells);
    }
};

TILESTRIDE_TEST(PointPropertiesTest)

} // namespace tilestride::test

#include "point_properties_test.moc"
