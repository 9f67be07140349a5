#include "core/edit/ops/layer_merge.h"
#include "core/model/components.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class LayerMergeTest : public QObject {
    Q_OBJECT

    /// Tile 1 at (0, 0) in the lower layer, and tile 2 beside it in the upper.
    struct Pair {
        Project project = smallProject();
        Level level = project.levels[0];

        Pair() {
            level.layers.push_back(makeLayer(LayerId{2}, "Upper", TileLayer{}));
            lower().as<TileLayer>()->tiles.set({0, 0}, smallTile(1));
            upper().as<TileLayer>()->tiles.set({1, 0}, smallTile(2));
        }
        Layer& lower() { return level.layers.at(0); }
        Layer& upper() { return level.layers.at(1); }
        void makeSolid(int column) {
            project.sheets.editAt(0).editTile({column, 0}, [](TileData& tile) {
                tile.collision = {CollisionShape::rectangle(CollisionKind::Solid, {0, 0, 16, 16})};
            });
        }
        std::size_t losses() { return lossesOfMergingDown(project, level, upper().id).size(); }
        void merge() { mergeLayerDown(project, level, upper().id); }
    };

private slots:
    void cellsThatCollideAlikeMergeWithoutLoss() {
        Pair layers;
        layers.upper().collision = CollisionKind::Solid;
        QCOMPARE(layers.losses(), 1U);
        layers.makeSolid(1);
        QCOMPARE(layers.losses(), 0U);
        layers.merge();
        QCOMPARE(layers.lower().collision, CollisionKind::Solid);
    }

    void aTileMustNotCoverOneThatCollides() {
        Pair layers;
        layers.makeSolid(1);
        QCOMPARE(layers.losses(), 0U);
        layers.upper().as<TileLayer>()->tiles.set({0, 0}, smallTile(2));
        QCOMPARE(layers.losses(), 1U);
        layers.makeSolid(2);
        QCOMPARE(layers.losses(), 0U);
    }

    void decorationDoesNotBecomeSolidUnasked() {
        Pair layers;
        layers.lower().collision = CollisionKind::Solid;
        QCOMPARE(layers.losses(), 1U);
    }

    void anEmptyLayerTakesAllFromTheOther() {
        Pair layers;
        layers.lower().content = TileLayer{};
        layers.lower().properties.set("own", {true});
        layers.upper().style = {.opacity = 0.5, .tint = {9, 9, 9}, .offset = {16, 0}};
        layers.upper().collision = CollisionKind::Hazard;
        layers.upper().properties.set("damage", {2.0});
        const Layer upper = layers.upper();
        QCOMPARE(layers.losses(), 0U);
        layers.merge();
        QVERIFY(layers.lower().style == upper.style && layers.lower().content == upper.content);
        QCOMPARE(layers.lower().collision, CollisionKind::Hazard);
        QCOMPARE(layers.lower().properties.size(), 2U);
    }

    void everyDifferenceOfLookOrPropertyIsNamed() {
        Pair layers;
        layers.upper().style = {false, false, 0.5, {9, 9, 9}, {}, {2, 2}};
        layers.upper().properties.set("depth", {1.0});
        layers.lower().properties.set("depth", {2.0});
        QCOMPARE(layers.losses(), 5U);
    }

    void objectsMustKeepTheirOrder() {
        Pair layers;
        Entity entity{.id = EntityId{1}};
        layers.upper().content = layerOf({entity}).content;
        entity.id = EntityId{2};
        layers.lower().content = layerOf({entity}).content;
        QCOMPARE(layers.losses(), 0U);
        setField(entity.components, field::depth, 3);
        layers.lower().content = layerOf({entity}).content;
        QCOMPARE(layers.losses(), 1U);
    }
};

TILESTRIDE_TEST(LayerMergeTest)

} // namespace tilestride::test

#include "layer_merge_test.moc"
