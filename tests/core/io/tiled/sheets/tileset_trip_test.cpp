#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/sheets/export_tileset.h"
#include "core/io/tiled/sheets/import_tileset.h"
#include "core/tools/terrain/terrain_tool.h"
#include "tests/core/io/tiled/tmx/map_text.h"
#include "tests/support/dice.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"

#include <QTest>

namespace tilestride::test {
namespace {

/// Sixteen tiles of 8 px, in four columns.
std::string landTileset(const std::string& content = {}, const std::string& firstGid = "1") {
    return "<tileset firstgid='" + firstGid +
           "' name='land' class='Soil' tilewidth='8' tileheight='8' columns='4' tilecount='16' "
           "objectalignment='top'><tileoffset x='1' y='-2'/>"
           "<image source='art/land.png' width='32' height='32'/>" +
           content + "</tileset>";
}

std::string truth(const std::string& name) {
    return "<properties><property name='" + name + "' type='bool' value='true'/></properties>";
}

/// The tilesets of a map, on their way into a project and out again.
struct TilesetTrip {
    explicit TilesetTrip(const std::string& tilesets = {}) { open(tilesets); }

    void open(const std::string& tilesets) {
        const std::string head = "<map width='20' height='20' tilewidth='8' tileheight='8'>";
        map = tiled::Loader(warnings).map(folder.write("map.tmx", head + tilesets + "</map>"));
        context.beginMap(map);
        for (const tiled::Tileset& tileset : map.tilesets) {
            importTileset(tileset, context);
        }
        context.noteTilesets(level);
    }

    Project& project() { return context.project(); }
    Tilesheet& sheet() { return project().sheets.editAt(0); }
    tiled::ExportContext exporter() {
        warnings.clear();
        return {project(), level, warnings};
    }
    std::vector<tiled::Tileset> exported(tiled::TilesetPlacement placement = {}) {
        tiled::ExportContext out = exporter();
        return exportTilesets(out, placement);
    }
    QString printed(const tiled::Tileset& tileset) const {
        tiled::Map holder;
        holder.tilesets.emplace_back(tileset).source.clear();
        return QString::fromStdString(tmxText(holder, map.file.parent_path()));
    }

    ScratchFolder folder;
    Warnings warnings;
    tiled::ImportContext context{StoredIds(), {}, warnings};
    tiled::Map map;
    Level level;
};

} // namespace

class TilesetTripTest : public QObject {
    Q_OBJECT

private slots:
    void tilesetsComeBackAsTheyWere() {
        TilesetTrip trip(
            landTileset(
                "<tile id='1' type='Ledge' probability='0.5' odd='1'>" + truth("OneWay") +
                "<objectgroup id='2' name='hull' draworder='index'>" + truth("exact") +
                "<object id='3' name='top' type='lip' x='1' y='2' width='6' height='2' "
                "rotation='30' visible='0'>" +
                truth("Hazard") +
                "</object><object id='1' x='4' y='4'><point/></object>"
                "<object id='7' x='0.1' y='8'><polyline points='0,0 8,-8'/></object>"
                "<object id='8' x='0.1' y='0.7'><polygon points='1,0.2 8,0 8,8'/></object>"
                "<object id='9' width='4' height='8' rotation='90'><capsule/></object>"
                "</objectgroup></tile><tile id='40'><animation><frame tileid='5' duration='0'/>"
                "<frame tileid='6' duration='70'/></animation></tile>"
                "<wangsets><wangset name='shore' type='edge' tile='6'>"
                "<wangcolor name='sand' color='#ffee00' tile='5' probability='2'/>"
                "<wangtile tileid='5' wangid='1,0,1,0,0,0,0,0'/></wangset></wangsets>") +
            "<tileset firstgid='90' name='props' tilewidth='9' tileheight='9' tilecount='2' "
            "columns='3' tilerendersize='grid'><tile id='2'><image source='a.png' width='9' "
            "height='9'/></tile><tile id='11' x='2' y='3' width='4' height='5'><properties>"
            "<property name='to' type='object' value='12'/></properties>"
            "<image source='b.png' width='20' height='20'/></tile></tileset>");
        const auto back = trip.exported();
        QVERIFY(trip.warnings.empty());
        QCOMPARE(back.size(), 2U);
        QCOMPARE(back[1].firstGid, 90U);
        QCOMPARE(trip.printed(back[0]), trip.printed(trip.map.tilesets[0]));
        QCOMPARE(trip.printed(back[1]), trip.printed(trip.map.tilesets[1]));

        auto& shapes = trip.sheet().tiles.at({1, 0}).collision;
        QCOMPARE(shapes[0].kind, CollisionKind::Hazard);
        QCOMPARE(shapes[2].bounds.size(), Vec2{});
        QCOMPARE(shapes[3].kind, CollisionKind::OneWay);
        shapes[4].bounds.x += 2;
        QCOMPARE(trip.exported()[0].tiles[0].shapes[4].position, (Vec2{2, 0}));
        shapes[4].bounds.width = 3;
        QCOMPARE(trip.exported()[0].tiles[0].shapes[4].size, (Vec2{3, 4}));
    }

    void collisionKeepsItsKindsHoweverItWasEdited() {
        Dice dice(7);
        for (int round = 0; round < 40; ++round) {
            TilesetTrip trip(landTileset("<tile id='0'>" + truth(round % 2 ? "solid" : "hazard") +
                                         "<objectgroup><object type='oneway' width='2' "
                                         "height='2'/></objectgroup></tile>"));
            auto& shapes = trip.sheet().tiles.at({}).collision;
            shapes.resize(dice.pointIn({0, 0, 4, 1}).x, shapes[0]);
            for (CollisionShape& shape : shapes) {
                shape.kind = static_cast<CollisionKind>(dice.pointIn({0, 0, 3, 1}).x);
            }
            const SheetId id = importSheet(trip.exported()[0], trip.context);
            QVERIFY(std::ranges::equal(trip.project().sheets.find(id)->tile({}).collision, shapes,
                                       {}, &CollisionShape::kind, &CollisionShape::kind));
        }
    }

    void ourSolidTilesHaveAShapeAndAProperty() {
        TilesetTrip trip(landTileset());
        trip.sheet().tiles[{2, 1}].collision = {
            CollisionShape::rectangle(CollisionKind::Solid, {0, 4, 8, 4})};
        const tiled::Tile tile = trip.exported()[0].tiles.at(0);
        QCOMPARE(tile.id, 6);
        QVERIFY(tile.properties.contains("collides"));
        QCOMPARE(tile.shapes.at(0).size, (Vec2{8, 4}));
    }

    void clipsAreUnrolledOrListed() {
        TilesetTrip trip(landTileset());
        Clip& clip =
            trip.project().clips.add({ClipId{9}, "wave", {}, PlayDirection::PingPong, 4000});
        for (const int x : {0, 1, 2}) {
            clip.frames.push_back(Frame::ofTile({trip.sheet().id, {x, 1}}, 50));
        }
        trip.sheet().tiles[{}].clip = clip.id;
        QVERIFY(std::ranges::equal(trip.exported()[0].tiles[0].animation, std::array{4, 5, 6, 5},
                                   {}, &tiled::AnimationFrame::tileId));
        QVERIFY(trip.warnings.at(0).cause.ends_with("loops for ever in Tiled"));
        clip.frames[1].area.width = 2;
        QVERIFY(trip.exported()[0].tiles[0].animation.empty());
        QVERIFY(trip.warnings.at(0).cause.starts_with("the clip \"wave\" is left out"));
    }

    void wangSetsPaint() {
        // Tile n has grass on the corners whose bits n has: top right first, then clockwise.
        std::string tiles;
        for (int id = 1; id < 16; ++id) {
            tiles += QString("<wangtile tileid='%1' wangid='0,%2,0,%3,0,%4,0,%5'/>")
                         .arg(id)
                         .arg(id & 1)
                         .arg(id >> 1 & 1)
                         .arg(id >> 2 & 1)
                         .arg(id >> 3)
                         .toStdString();
        }
        TilesetTrip trip(landTileset("<wangsets><wangset name='lawn' type='corner'><wangcolor "
                                     "name='grass' color='#00ff00'/>" +
                                     tiles + "</wangset></wangsets>"));
        Project project = smallProject();
        project.sheets.add(trip.sheet());
        ToolDriver driver(project);
        addTerrainTool(driver.tools, driver.workspace);
        driver.use(tool::terrain);
        driver.click(driver.at({5, 5}));

        const TileGrid& painted = driver.level().layers[0].as<TileLayer>()->tiles;
        QCOMPARE(painted.bounds(), (Rect{4, 4, 3, 3}));
        const CellGrid gids = trip.exporter().gidsOf(painted);
        int index = 0;
        for (const std::uint32_t id : {2, 6, 4, 3, 15, 12, 1, 9, 8}) {
            QCOMPARE(gids.at({4 + index % 3, 4 + index / 3}), id + 1);
            ++index;
        }
    }

    void gidsSurviveMissingTilesetsAndShortImages() {
        TilesetTrip trip(landTileset() + "<tileset firstgid='30' source='gone.tsx'/>" +
                         landTileset({}, "1000000"));
        Dice dice(3);
        CellGrid gids;
        for (int i = 0; i < 500; ++i) {
            const Point roll = dice.pointIn({1, 0, 60, 16});
            gids.set(dice.pointIn({-40, -40, 80, 80}),
                     static_cast<std::uint32_t>(roll.x + i % 2 * 999'990) |
                         static_cast<std::uint32_t>(roll.y) << 28);
        }
        const TileGrid tiles = trip.context.tilesOf(gids, {});
        trip.level.layers = {makeLayer(LayerId{1}, "ground", TileLayer{tiles})};
        QVERIFY(trip.exporter().gidsOf(tiles) == gids);
        QCOMPARE(trip.exported().at(1).source.filename(), "gone.tsx");

        trip.sheet().image.size = {24, 800};
        tiled::ExportContext out = trip.exporter();
        QCOMPARE(out.gidRanges()[1].first, 301U);
        QCOMPARE(out.gidOf({{trip.sheet().id, {3, 0}}, {}}), 0U);
        QCOMPARE(trip.warnings.size(), 1U);
    }

    void mapsShareTheirTilesets() {
        TilesetTrip trip(landTileset());
        trip.open(landTileset({}, "5"));
        QCOMPARE(trip.project().sheets.size(), 1U);
        QCOMPARE(trip.context.cellOf(6, {}).tile.key, (TileKey{1, 0}));
        trip.open(landTileset("<tile id='0' type='other'/>"));
        QCOMPARE(trip.project().sheets.size(), 2U);
    }

    void onlyAnUnchangedTilesetStaysExternal() {
        constexpr auto external = tiled::TilesetPlacement::ExternalIfUnchanged;
        TilesetTrip trip;
        const auto file = trip.folder.write(
            "land.tsx",
            landTileset("<tile id='0'><animation><frame tileid='1' duration='9'/></animation>"
                        "</tile>"));
        trip.open("<tileset firstgid='1' source='land.tsx'/>");
        trip.open("<tileset firstgid='4' source='./land.tsx'/>");
        QCOMPARE(trip.project().sheets.size(), 1U);
        QVERIFY(trip.exported()[0].source.empty());
        QCOMPARE(trip.exported(external)[0].source, file);
        trip.project().clips.editAt(0).frames[0].milliseconds = 10;
        QVERIFY(trip.exported(external)[0].source.empty());
        QCOMPARE(trip.warnings.size(), 1U);
    }

    void propertiesTakeTheirTypes() {
        TilesetTrip trip;
        const Foreign numbered{{"tiled.storageType", "int"}};
        trip.project().enumTypes = {{"Side", {"left", "right"}, false, numbered},
                                    {"Keys", {"red", "green", "blue"}, true, numbered}};
        ClassType& door = trip.project().classTypes.emplace_back(ClassType{"Door"});
        door.members.set("keys", {EnumValue{"Keys", ""}});
        door.members.set("tint", {Color{}});
        ClassValue untyped{"Door"};
        untyped.members.set("keys", {std::int64_t{5}});
        untyped.members.set("tint", {std::string("#ffffff")});
        Properties stored;
        stored.set("door", {untyped});
        stored.set("sides",
                   {ListValue{{EnumValue{"Side", "1"}}, {EnumValue{"Side", "7"}}, {EntityId{4}}}});

        Properties ours = trip.context.importProperties(stored);
        const Properties members = ours.get<ClassValue>("door")->members;
        QCOMPARE(members.get<EnumValue>("keys")->choice, "red,blue");
        QCOMPARE(*members.get<Color>("tint"), Color::white());
        QCOMPARE(ours.get<ListValue>("sides")->at(0), (Value{EnumValue{"Side", "right"}}));

        ours.set("aim", {Vec2{1, 2}});
        const Properties back = trip.exporter().exportProperties(ours, "here");
        QCOMPARE(*back.find("sides"), *stored.find("sides"));
        QCOMPARE(back.get<ClassValue>("door")->members.get<EnumValue>("keys")->choice, "5");
        QCOMPARE(*back.get<ClassValue>("aim")->members.get<double>("y"), 2);
        QCOMPARE(trip.warnings.size(), 1U);
    }
};

TILESTRIDE_TEST(TilesetTripTest)

} // namespace tilestride::test

#include "tileset_trip_test.moc"
