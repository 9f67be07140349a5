#include "core/model/built_in_prefabs.h"
#include "core/model/entity_view.h"
#include "tests/core/io/tiled/tmx/tmx_fixture.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TmxReadingTest : public QObject {
    Q_OBJECT

    static const TileGrid& tilesOf(const Project& project) {
        return project.levels[0].layers.at(0).as<TileLayer>()->tiles;
    }
    static EntityView objectOf(const Project& project, std::size_t index) {
        return {project, project.levels[0].layers.at(0).as<ObjectLayer>()->entities[index]};
    }
    static std::string marked(const std::string& name) {
        return "<properties><property name='" + name + "' type='bool' value='true'/></properties>";
    }

private slots:
    void cellsKeepTheirTilesAndFlips() {
        const Project project = tmxProject(tmxLayer("1,0,6,\r\n2147483650, 536870913,0\n"));
        const SheetId sheet = project.sheets[0].id;
        QCOMPARE(tilesOf(project).at({2, 0}), (Cell{{sheet, {1, 1}}}));
        QCOMPARE(tilesOf(project).at({0, 1}), (Cell{{sheet, {1, 0}}, {.horizontal = true}}));
        QCOMPARE(tilesOf(project).at({1, 1}), (Cell{{sheet, {0, 0}}, {.diagonal = true}}));
        QVERIFY(tilesOf(project).at({1, 0}).empty());

        const Project spelled = tmxProject(R"(<layer><data><tile gid='1'/><tile/><tile gid='6'/>
            <tile gid='2147483650'/><tile gid='536870913'/><tile gid='0'/></data></layer>)");
        QCOMPARE(tilesOf(spelled), tilesOf(project));
    }

    void anExternalTilesetResolvesItsOwnPathsAndMeasuresItsImage() {
        const ScratchFolder folder;
        folder.write("sets/t.tsx", R"(<tileset name='t' tilewidth='8' tileheight='8'>
            <image source='..\art.gif' width='16' height='8'/></tileset>)");
        folder.write("art.gif", std::string_view("GIF89a\x10\0\x18\0", 10));
        const auto map = folder.write(
            "map.tmx", tmxMap(tmxAtlas + "</tileset><tileset firstgid='20' source='sets/t.tsx'/>" +
                              tmxLayer("23,0,0,0,0,0")));
        const Project project = readTiledMap(map).value().project;
        QCOMPARE(project.sheets[1].image, (ImageRef{folder.path("art.gif"), {16, 24}}));
        QCOMPARE(tilesOf(project).at({0, 0}).tile, (TileRef{project.sheets[1].id, {1, 1}}));
        QCOMPARE(readTiledMap(map).value().project, project);
    }

    void aMissingTilesetKeepsItsCells() {
        const auto opened = readTiledMapText(
            tmxMap("<tileset firstgid='1' source='gone.tsx'/>" + tmxLayer("0,7,0,0,0,0")));
        QVERIFY(opened.value().warnings.at(0).cause.find("gone.tsx") != std::string::npos);
        QCOMPARE(tilesOf(opened->project).at({1, 0}).tile.key, (TileKey{6, 0}));
    }

    void tilesBringCollisionAndAnimation() {
        const Project project = tmxProject(
            tmxLayer("0,0,0,0,0,0", marked("OneWay")),
            "<tile id='0'>" + marked("Collides") + "</tile><tile id='1'>" + marked("hazard") +
                R"(<objectgroup><object x='1' y='4' width='6' height='4'/>
                <object x='0' y='8'><polygon points='0,0 8,0 8,-8'/></object></objectgroup>
                <animation><frame tileid='1' duration='90'/><frame tileid='5' duration='250'/>
                </animation></tile>)");
        const Tilesheet& sheet = project.sheets[0];
        QCOMPARE(project.levels[0].layers[0].collision, CollisionKind::OneWay);
        QCOMPARE(sheet.tile({0, 0}).collision,
                 std::vector{CollisionShape::rectangle(CollisionKind::Solid, {0, 0, 8, 8})});
        std::vector<CollisionShape> shapes = sheet.tile({1, 0}).collision;
        for (CollisionShape& shape : shapes) {
            shape.foreign.clear();
        }
        QCOMPARE(shapes,
                 (std::vector{
                     CollisionShape::rectangle(CollisionKind::Hazard, {1, 4, 6, 4}),
                     CollisionShape::polygon(CollisionKind::Hazard, {{0, 8}, {8, 8}, {8, 0}})}));
        QCOMPARE(project.clips.find(sheet.tile({1, 0}).clip)->frames,
                 (std::vector{Frame::ofTile({sheet.id, {1, 0}}, 90),
                              Frame::ofTile({sheet.id, {1, 1}}, 250)}));
    }

    void objectsKeepTheirShapesAndFindTheirPrefabs() {
        const Project project = tmxProject(R"(<objectgroup>
            <object id='1' type='Player' x='2' y='3.5' width='6' height='9'/>
            <object id='1' gid='2147483651' x='8' y='16'/>
            <object class='goal' width='4' height='4'><ellipse/></object>
            <object x='5' y='5'><point/></object>
            <object x='1' y='1' rotation='90'><polyline points='0,0 4,0'/></object>
            <object><text halign='right' bold='1'>a &lt; b</text></object></objectgroup>)",
                                           "<tile id='2' type='coin'/>");
        QCOMPARE(objectOf(project, 0).entity().prefab, builtin::player);
        QCOMPARE(objectOf(project, 0).placement().bounds(), (RectF{2, 3.5, 6, 9}));
        QVERIFY(objectOf(project, 1).entity().id != objectOf(project, 0).entity().id);
        QCOMPARE(objectOf(project, 1).entity().prefab, builtin::coin);
        QCOMPARE(objectOf(project, 1).placement().bounds(), (RectF{8, 8, 8, 8}));
        QVERIFY(objectOf(project, 1).get(field::flipX));
        QCOMPARE(objectOf(project, 2).entity().prefab, builtin::goal);
        QCOMPARE(objectOf(project, 2).shapeKind(), ShapeKind::Ellipse);
        QCOMPARE(objectOf(project, 3).shapeKind(), ShapeKind::Point);
        QCOMPARE(objectOf(project, 4).placement().bounds(), (RectF{1, 1, 0, 4}));
        QCOMPARE(objectOf(project, 5).get(field::text), "a < b");
        QCOMPARE(objectOf(project, 5).get(field::alignX), toEnumValue(TextAlign::End));
    }

    void groupsPassOnTheirStyle() {
        const Project project = tmxProject(R"(<group offsetx='4' opacity='0.5' visible='0'>
            <imagelayer offsetx='1' parallaxx='0.25' repeatx='1'><image source='sky.png'/>
            </imagelayer></group>)");
        const PlacedLayer sky = placedLayers(project.levels[0]).at(1);
        QCOMPARE(sky.style, (LayerStyle{false, false, 0.5, Color::white(), {5, 0}, {0.25, 1}}));
        QVERIFY(sky.layer->as<ImageLayer>()->repeatX);
    }

    void propertiesKeepTheirTypesAndSettingsAreSetApart() {
        const Project project = tmxProject(R"(<objectgroup><object id='7'/></objectgroup>
            <properties><property name='lives' type='int' value='-3'/>
            <property name='note'>one
two</property><property name='sky' type='color' value='#80ff0000'/>
            <property name='door' type='class' propertytype='Door'><properties>
            <property name='key' type='object' value='7'/></properties></property>
            <property name='GRAVITY' type='float' value='0.5'/>
            <property name='fallout' value='Wrap'/></properties>)");
        const Level& level = project.levels[0];
        QCOMPARE(level.properties.size(), 4U);
        QCOMPARE(*level.properties.get<std::int64_t>("lives"), -3);
        QCOMPARE(*level.properties.get<std::string>("note"), "one\ntwo");
        QCOMPARE(*level.properties.get<Color>("sky"), (Color{255, 0, 0, 128}));
        QCOMPARE(*level.properties.get<ClassValue>("door")->members.get<EntityId>("key"),
                 objectOf(project, 0).entity().id);
        QCOMPARE(*level.settings.get<double>("gravity"), 0.5);
        QCOMPARE(*level.settings.get<std::string>("fallOut"), "wrap");
    }

    void otherEncodingsGiveTheSameText() {
        const auto named = [](const std::string& name) {
            return tmxMap("<group name='" + name + "'/>");
        };
        const QString wide = QChar(0xfeff) + QString::fromStdString(named("5 €"));
        for (const std::string& text :
             {"\xef\xbb\xbf" + named("5 €"),
              "<?xml version='1.0' encoding='windows-1252'?>" + named("5 \x80"),
              std::string(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2)}) {
            QCOMPARE(readTiledMapText(text).value().project.levels[0].layers.at(0).name, "5 €");
        }
    }
};

TILESTRIDE_TEST(TmxReadingTest)

} // namespace tilestride::test

#include "tmx_reading_test.moc"
