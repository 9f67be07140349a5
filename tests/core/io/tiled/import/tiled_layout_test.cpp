#include "core/anim/clip_timing.h"
#include "core/io/image/bitmap.h"
#include "core/io/tiled/export/export_map.h"
#include "core/scene/draw_list.h"
#include "tests/core/io/tiled/import/map_trip.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TiledLayoutTest : public QObject {
    Q_OBJECT

    static void writeImage(const MapTrip& trip, Size size) {
        trip.folder.write("game/land.png", encodePng(Bitmap::blank(size)));
    }
    static TileKey keyAt(MapTrip& trip, Point cell) {
        return trip.level().layers[0].as<TileLayer>()->tiles.at(cell).tile.key;
    }
    /// The tile and the milliseconds of each frame, as they go back to Tiled.
    static std::vector<int> animationOf(MapTrip& trip) {
        const tiled::Map map = trip.back();
        std::vector<int> numbers;
        for (const auto& [tile, milliseconds] : map.tilesets.at(0).tiles.at(0).animation) {
            numbers.insert(numbers.end(), {tile, milliseconds});
        }
        return numbers;
    }

private slots:
    void tilesKeepTheirPlacesInAResizedImage() {
        for (const Size size : {Size{48, 16}, {24, 16}, {32, 32}, {48, 32}}) {
            MapTrip trip;
            writeImage(trip, size);
            trip.folder.write("game/land.tsx",
                              tmxAtlas +
                                  "<tile id='5' type='Rock'><animation>"
                                  "<frame tileid='4' duration='9'/></animation></tile></tileset>");
            trip.open(
                tmxMap("<tileset firstgid='1' source='land.tsx'/>" + tmxLayer("6,0,0,0,0,0")));
            const TileKey rock{1, 1};
            QCOMPARE(trip.warnings.size(), size.width == 32 ? 0U : 1U);
            QCOMPARE(keyAt(trip, {}), rock);
            QCOMPARE(trip.sheet().tile(rock).className, "Rock");
            QCOMPARE(trip.project.clips[0].frames.at(0).area.origin(), (Point{0, 1}));

            trip.project =
                readProject(trip.write(".tmx", ExportOptions().set(tiled::keepExternalOption, 1)))
                    .value()
                    .project;
            QCOMPARE(keyAt(trip, {}), rock);
        }
    }

    void tilesKeepTheirNumbersInAnotherImage() {
        MapTrip trip;
        writeImage(trip, {48, 48});
        trip.open(tmxMap(tmxAtlas +
                         "</tileset><tileset firstgid='9' tilewidth='8' tileheight='8'>"
                         "<image source='land.png' width='16' height='32'/></tileset>" +
                         tmxLayer("6,0,0,0,0,0")));
        QCOMPARE(keyAt(trip, {}), (TileKey{5, 0}));
        QCOMPARE(trip.warnings.size(), 2U);
    }

    void tilesGoBackInTheirOrder() {
        const std::string tiles = "<tile id='5'/><tile id='0' type='a'/><tile id='2'/></tileset>";
        for (const std::string& head :
             {tmxAtlas, std::string("<tileset firstgid='1' tilewidth='8' tileheight='8'>")}) {
            MapTrip trip;
            trip.open(tmxMap(head + tiles));
            trip.sheet().tiles[{1, 0}].className = "new";
            QVERIFY(std::ranges::equal(trip.back().tilesets.at(0).tiles, std::array{5, 0, 2, 1}, {},
                                       &tiled::Tile::id));
        }
    }

    void isometricShapesLieOnTheGroundAtTheFootOfTheirTile() {
        MapTrip trip;
        trip.open(tmxMap("<tileset firstgid='1' tilewidth='64' tileheight='48'>"
                         "<grid orientation='isometric' width='64' height='32'/>"
                         "<image source='a.png' width='64' height='48'/><tile id='0'><objectgroup>"
                         "<object width='32' height='32'/></objectgroup></tile></tileset>"));
        auto& shapes = trip.sheet().tiles[{}].collision;
        QCOMPARE(shapes.at(0).points, (Points{{32, 16}, {64, 32}, {32, 48}, {0, 32}}));
        shapes.push_back(CollisionShape::rectangle(CollisionKind::Solid, {0, 8, 16, 4}));
        const tiled::Object first = trip.back().tilesets.at(0).tiles.at(0).shapes.at(0);
        QVERIFY(first.shape == ShapeKind::Rectangle && first.size == (Vec2{32, 32}));
        const Project back = readProject(trip.write(".tmj")).value().project;
        QCOMPARE(back.sheets[0].tile({}).collision.at(1).bounds, (RectF{0, 8, 16, 4}));
    }

    void aFrameOfNoLengthHoldsTheAnimation() {
        MapTrip trip;
        trip.open(tmxMap(tmxAtlas +
                         "<tile id='0'><animation><frame tileid='1' duration='50'/>"
                         "<frame tileid='2' duration='0'/><frame tileid='3' duration='70'/>"
                         "</animation></tile></tileset>"));
        const Project game = readProject(trip.write(".json")).value().project;
        for (const int time : {49, 50, 60, 121, 100'000}) {
            QCOMPARE(frameAt(game.clips[0], std::chrono::milliseconds(time)), time < 50 ? 0U : 1U);
        }
        QCOMPARE(animationOf(trip), (std::vector{1, 50, 2, 0, 3, 70}));
        trip.project.clips.editAt(0).repeat = 0;
        QCOMPARE(animationOf(trip), (std::vector{1, 50, 2, 1}));
    }

    void aClipThatEndsStopsInTiled() {
        MapTrip trip;
        trip.open(tmxMap(tmxAtlas +
                         "<tile id='0'><animation><frame tileid='1' duration='5'/>"
                         "<frame tileid='2' duration='7'/></animation></tile></tileset>"));
        trip.project.clips.editAt(0).repeat = 2;
        QCOMPARE(animationOf(trip), (std::vector{1, 5, 2, 7, 1, 5, 2, 7, 2, 0}));
        QVERIFY(trip.warnings.empty());
    }

    void hexRowsAreATipAndASideApart() {
        // The height, the side, and from one row to the next.
        for (const auto& [height, side, pitch] :
             {std::array{33, 17, 25}, {32, 15, 23}, {33, 16, 24}, {32, 16, 24}}) {
            const Grid rows{
                {32, height}, {}, {Orientation::Hexagonal, StaggerAxis::Y, false, side}};
            const Grid columns{
                {height, 32}, {}, {Orientation::Hexagonal, StaggerAxis::X, false, side}};
            const double length = 2 * pitch - side;
            QCOMPARE(rows.boundsOf(Point{0, 20}), (RectF{0, 20.0 * pitch, 32, length}));
            QCOMPARE(columns.boundsOf(Point{20, 0}), (RectF{20.0 * pitch, 0, length, 32}));
            QCOMPARE(rows.cellAt(rows.boundsOf(Point{3, 21}).center()), (Point{3, 21}));
        }
    }

    void aFrameOfAnotherSizeFillsItsTile() {
        MapTrip trip;
        trip.open(tmxMap("<tileset firstgid='1' tilewidth='32' tileheight='32'><tile id='0'>"
                         "<image source='a.png' width='16' height='24'/><animation>"
                         "<frame tileid='1' duration='10'/><frame tileid='2' duration='10'/>"
                         "</animation></tile>"
                         "<tile id='1'><image source='b.png' width='4' height='4'/></tile>"
                         "<tile id='2'><image source='c.png' width='32' height='32'/></tile>"
                         "</tileset>"));
        for (const int time : {0, 15}) {
            const TileLook look =
                tileLook(trip.project, {trip.sheet().id, {}}, std::chrono::milliseconds(time));
            QCOMPARE(look.picture.source.width, time == 0 ? 4 : 32);
            QCOMPARE(look.placement({0, 0, 8, 8}).mapBounds(toRectF(look.picture.source)),
                     (RectF{0, -16, 16, 24}));
        }
    }
};

TILESTRIDE_TEST(TiledLayoutTest)

} // namespace tilestride::test

#include "tiled_layout_test.moc"
