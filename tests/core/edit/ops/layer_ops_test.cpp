#include "core/edit/ops/layer_merge.h"
#include "core/edit/ops/layer_ops.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class LayerOpsTest : public QObject {
    Q_OBJECT

    static constexpr LayerId a{1};
    static constexpr LayerId b{2};
    static constexpr LayerId group{3};

    static Level threeLayers() {
        Level level;
        addLayer(level, makeLayer(a, "a", TileLayer{}));
        addLayer(level, makeLayer(b, "b", TileLayer{}));
        addLayer(level, makeLayer(group, "group", GroupLayer{}));
        return level;
    }

private slots:
    void aLayerStepsThroughItsSiblingsAndOutOfItsGroup() {
        Level level = threeLayers();
        moveLayer(level, a, *slotAfterStep(level, a, 1));
        QCOMPARE(slotOfLayer(level, a), (LayerSlot{{}, 1}));
        moveLayer(level, a, {group, 0});
        QCOMPARE(slotOfLayer(level, a), (LayerSlot{group, 0}));
        moveLayer(level, a, *slotAfterStep(level, a, 1));
        QCOMPARE(slotOfLayer(level, a), (LayerSlot{{}, 2}));
        QVERIFY(!slotAfterStep(level, a, 1));
    }

    void aGroupDoesNotMoveIntoItself() {
        Level level = threeLayers();
        moveLayer(level, group, {group, 0});
        QCOMPARE(level, threeLayers());
    }

    void mergingKeepsTilesWhereTheyAreOnScreen() {
        Level level = threeLayers();
        editLayer(level, a)->as<TileLayer>()->tiles.set({0, 0}, smallTile(1));
        editLayer(level, b)->as<TileLayer>()->tiles.set({0, 0}, smallTile(2));
        editLayer(level, b)->style.offset = {8, 0};
        QVERIFY(!mergeTargetOf(level, b));

        editLayer(level, b)->style.offset = {32, 0};
        mergeLayerDown({}, level, b);
        const TileGrid& merged = findLayer(level, a)->as<TileLayer>()->tiles;
        QCOMPARE(merged.at({0, 0}), smallTile(1));
        QCOMPARE(merged.at({2, 0}), smallTile(2));
        QVERIFY(!findLayer(level, b));
    }

    void aDuplicateRefersToItsOwnEntities() {
        Entity lever{.id = EntityId{10}};
        lever.properties.set("opens", {EntityId{11}});
        ObjectLayer objects;
        objects.entities.add(lever);
        objects.entities.add({.id = EntityId{11}});
        Level level;
        addLayer(level, makeLayer(a, "Objects", objects));

        IdSource ids(1);
        const LayerId copy = duplicateLayer(level, a, ids);
        QCOMPARE(findLayer(level, copy)->name, "Objects 2");
        const auto& copies = findLayer(level, copy)->as<ObjectLayer>()->entities;
        QVERIFY(copies[1].id != EntityId{11});
        QCOMPARE(*copies[0].properties.get<EntityId>("opens"), copies[1].id);
    }
};

TILESTRIDE_TEST(LayerOpsTest)

} // namespace tilestride::test

#include "layer_ops_test.moc"
