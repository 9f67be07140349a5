#include "core/io/output/generated_pictures.h"
#include "core/io/tiled/export/export_context.h"
#include "core/io/tiled/export/flatten.h"
#include "core/play/cell_colliders.h"
#include "tests/support/test_suite.h"

#include <set>

namespace tilestride::test {

class FlattenTest : public QObject {
    Q_OBJECT

    static Project withLayer(LayerContent content, int side, std::optional<CollisionKind> kind) {
        Level level;
        level.size = {6, 6};
        Layer& layer = level.layers.emplace_back(makeLayer({1}, "Own", std::move(content)));
        layer.cellSize = Size{side, side};
        layer.collision = kind;
        layer.style.offset = {3, -2};
        Project project;
        project.levels.add(level);
        return project;
    }

    static auto collidersIn(const Project& project) {
        std::multiset<std::tuple<Fixed, Fixed, Fixed, Fixed, Role>> found;
        for (const PlacedLayer& placed : placedLayers(project.levels[0])) {
            if (const auto colliders = CellColliders::of(project, placed)) {
                colliders->forEachIn(toFixed(RectF{-99, -99, 999, 999}), [&](const Collider& each) {
                    const Box& box = each.box;
                    found.emplace(box.left, box.top, box.right, box.bottom, each.role);
                });
            }
        }
        return found;
    }

private slots:
    void collisionStaysWhereItWas_data() {
        QTest::addColumn<int>("side");
        for (const int side : {8, 16, 24, 32}) {
            QTest::addRow("%d", side) << side;
        }
    }

    void collisionStaysWhereItWas() {
        QFETCH(const int, side);
        ValueLayer values{.meanings = {{1, {.collision = CollisionKind::Solid}},
                                       {2, {.collision = CollisionKind::Hazard}}}};
        values.values.fill(Region(Rect{0, 0, 3, 2}), 1);
        values.values.set({1, 2}, 2);
        TileLayer tiles;
        tiles.tiles.fill(Region(Rect{0, 0, 7, 1}), {{SheetId{5}, {}}, {}});
        for (const Project& project :
             {withLayer(values, side, {}), withLayer(values, side, CollisionKind::OneWay),
              withLayer(tiles, side, CollisionKind::Solid)}) {
            GeneratedPictures pictures;
            Warnings warnings;
            const Project flat = flattenForTiled(project, pictures, warnings);
            QCOMPARE(collidersIn(flat).size(), 7U);
            QCOMPARE(collidersIn(flat), collidersIn(project));
            for (const PlacedLayer& placed : placedLayers(flat.levels[0])) {
                QVERIFY(!placed.layer->cellSize && !placed.layer->as<ValueLayer>());
            }
        }
    }

    void aValueBecomesATileOfItsColour() {
        ValueLayer values{.meanings = {{1, {}}, {7, {.name = "lava", .color = {255, 0, 0}}}}};
        values.values.set({2, 3}, 7);
        GeneratedPictures pictures;
        Warnings warnings;
        const Project flat = flattenForTiled(withLayer(values, 16, {}), pictures, warnings);
        const TileRef tile = flat.levels[0].layers[0].as<TileLayer>()->tiles.at({2, 3}).tile;
        const Picture picture = pictureOf(flat, tile);
        QCOMPARE(pictures.find(picture.image->path)->at(picture.source.origin()),
                 (Color{255, 0, 0}));
        QCOMPARE(flat.sheets[0].tile(tile.key).className, "lava");
        QCOMPARE(*flat.sheets[0].tile(tile.key).properties.get<std::int64_t>("value"), 7);
        QCOMPARE(warnings.size(), 1U);
    }

    void anIsometricValueIsADiamond() {
        ValueLayer values{.meanings = {{1, {.color = {255, 0, 0}}}}};
        Project project = withLayer(values, 16, {});
        project.levels.editAt(0).lattice.orientation = Orientation::Isometric;
        GeneratedPictures pictures;
        Warnings warnings;
        const Project flat = flattenForTiled(project, pictures, warnings);
        const Bitmap& tile = *pictures.find(flat.sheets[0].image.path);
        QCOMPARE(tile.at({8, 1}), (Color{255, 0, 0}));
        QCOMPARE(tile.at({1, 1}).alpha, 0);
    }

    void aLossInSeveralPlacesSaysSo() {
        const Project project = withLayer(TileLayer{}, 16, {});
        Warnings warnings;
        tiled::ExportContext context(project, project.levels[0], warnings);
        for (const char* place : {"a", "a", "b", "c"}) {
            context.warn(place, "it is lost");
            context.warn("d", "so is this");
        }
        QCOMPARE(warnings,
                 (Warnings{{{}, "a and elsewhere", "it is lost"}, {{}, "d", "so is this"}}));
    }
};

TILESTRIDE_TEST(FlattenTest)

} // namespace tilestride::test

#include "flatten_test.moc"
