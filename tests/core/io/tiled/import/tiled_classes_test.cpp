#include "core/io/tiled/export/export_map.h"
#include "tests/core/io/tiled/import/map_trip.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TiledClassesTest : public QObject {
    Q_OBJECT

    static std::string classOf(const std::string& name, const std::string& uses,
                               const std::string& members) {
        return "{'type':'class','name':'" + name + "','useAs':[" + uses + "],'members':[" +
               members + "]}";
    }
    static std::string intMember(const std::string& name, int value) {
        return "{'name':'" + name + "','type':'int','value':" + std::to_string(value) + "}";
    }
    static void define(const MapTrip& trip, const std::string& types) {
        trip.folder.write("game/a.tiled-project", asJson("{'propertyTypes':[" + types + "]}"));
    }
    /// -1 if it has none.
    static std::int64_t numberOf(MapTrip& trip, std::size_t entity, std::string_view name) {
        const Properties all = EntityView(trip.project, trip.entities()[entity]).properties();
        return all.contains(name) ? *all.get<std::int64_t>(name) : -1;
    }

private slots:
    void mapsAndLayersPlayByTheirClasses() {
        MapTrip trip;
        define(trip, classOf("Moon", "'map'", "{'name':'gravity','type':'float','value':0.25}") +
                         "," +
                         classOf("Rock", "'layer'", "{'name':'solid','type':'bool','value':true}"));
        trip.open(tmxMap("<layer class='Rock'><data encoding='csv'>0,0,0,0,0,0</data></layer>"
                         "<group class='Moon'/>",
                         "class='Moon'"));
        QCOMPARE(*trip.level().settings.get<double>("gravity"), 0.25);
        QCOMPARE(trip.level().layers[0].collision, CollisionKind::Solid);
        QVERIFY(trip.level().layers[1].properties.empty());
        QVERIFY(trip.back().properties.empty() && trip.back().layers[0].properties.empty());

        trip.level().layers[0].collision.reset();
        QCOMPARE(*trip.back().layers[0].properties.get<bool>("solid"), false);
    }

    void everyPartOfATilesetHasItsClass() {
        MapTrip trip;
        define(trip,
               classOf("Wall", "'tile'", "{'name':'solid','type':'bool','value':true}") + "," +
                   classOf("Ledge", "'object'", "{'name':'oneway','type':'bool','value':true}") +
                   "," + classOf("Soil", "'tileset','wangset','wangcolor'", intMember("depth", 2)));
        trip.folder.write("game/spike.tx",
                          "<template><object width='2' height='2'>" +
                              tmxProperties({"'hazard' type='bool' value='true'"}) +
                              "</object></template>");
        trip.open(
            tmxMap("<tileset firstgid='1' class='Soil' tilewidth='8' tileheight='8'>"
                   "<image source='a.png' width='32' height='8'/><tile id='0' type='Wall'/>"
                   "<tile id='1' type='Wall'>" +
                   tmxProperties({"'solid' type='bool' value='false'"}) +
                   "</tile><tile id='2'><objectgroup><object type='Ledge' width='8' height='2'/>"
                   "<object template='spike.tx'/></objectgroup></tile>"
                   "<wangsets><wangset class='Soil'><wangcolor class='Soil' color='#ff0000'/>"
                   "</wangset></wangsets></tileset>"));
        const Tilesheet& sheet = trip.sheet();
        QCOMPARE(sheet.tile({0, 0}).collision.at(0).kind, CollisionKind::Solid);
        QVERIFY(sheet.tile({1, 0}).collision.empty());
        QCOMPARE(sheet.tile({2, 0}).collision.at(0).kind, CollisionKind::OneWay);
        QCOMPARE(sheet.tile({2, 0}).collision.at(1).kind, CollisionKind::Hazard);
        QVERIFY(sheet.properties.contains("depth"));
        QVERIFY(sheet.terrainSets[0].properties.contains("depth"));
        QVERIFY(sheet.terrainSets[0].terrains.at(0).properties.contains("depth"));
        const std::string text = trip.text(".tmx");
        for (const char* inherited : {"depth", "oneway", "\"solid\" type=\"bool\" value=\"true"}) {
            QVERIFY2(text.find(inherited) == std::string::npos, text.c_str());
        }

        trip.sheet().tiles[{}].collision.clear();
        QCOMPARE(*trip.back().tilesets.at(0).tiles.at(0).properties.get<bool>("solid"), false);
    }

    void anObjectComesBeforeItsTemplateItsTileAndItsClass() {
        MapTrip trip;
        define(trip, classOf("Bat", "'object','tile'",
                             intMember("a", 1) + "," + intMember("b", 1) + "," + intMember("c", 1) +
                                 "," + intMember("d", 1)));
        trip.folder.write("game/land.tsx", tmxAtlas + "<tile id='0' type='Bat'>" +
                                               tmxProperties({"'b' type='int' value='2'",
                                                              "'c' type='int' value='2'"}) +
                                               "</tile></tileset>");
        const std::string tileset = "<tileset firstgid='1' source='land.tsx'/>";
        trip.folder.write("game/bat.tx", "<template>" + tileset + "<object gid='1'>" +
                                             tmxProperties({"'c' type='int' value='3'"}) +
                                             "</object></template>");
        trip.open(tmxMap(tileset + "<objectgroup><object template='bat.tx'>" +
                         tmxProperties({"'d' type='int' value='4'"}) +
                         "</object><object template='bat.tx' type='Other'/></objectgroup>"));
        QCOMPARE((std::array{numberOf(trip, 0, "a"), numberOf(trip, 0, "b"), numberOf(trip, 0, "c"),
                             numberOf(trip, 0, "d")}),
                 (std::array<std::int64_t, 4>{1, 2, 3, 4}));
        QCOMPARE(numberOf(trip, 1, "a"), -1);
        QCOMPARE(numberOf(trip, 1, "c"), 3);
        QVERIFY(trip.project.prefabs.find(trip.entities()[0].prefab)->properties.contains("a"));
        QCOMPARE(trip.objectsBack().at(0).properties.size(), 2U);
        QCOMPARE(trip.objectsBack(ExportOptions().set(tiled::keepExternalOption, 1))
                     .at(0)
                     .properties.size(),
                 1U);

        // Its class's default is now an override of its tile and its template.
        trip.entities().editAt(0).properties.set("b", {std::int64_t{1}});
        trip.entities().editAt(0).properties.set("c", {std::int64_t{1}});
        QCOMPARE(trip.objectsBack(ExportOptions().set(tiled::keepExternalOption, 1))
                     .at(0)
                     .properties.size(),
                 3U);
    }

    void aDefaultGoesBackOnlyIfItWasStatedOrChanged() {
        MapTrip trip;
        define(trip, classOf("Slime", "'object'", intMember("health", 7)));
        trip.open(tmxMap("<objectgroup><object type='Slime'/><object type='Slime'/>"
                         "<object type='Slime'>" +
                         tmxProperties({"'health' type='int' value='7'"}) +
                         "</object></objectgroup>"));
        trip.entities().editAt(1).properties.set("health", {std::int64_t{8}});
        const auto objects = trip.objectsBack();
        QVERIFY(objects.at(0).properties.empty());
        QCOMPARE(*objects.at(1).properties.get<std::int64_t>("health"), 8);
        QCOMPARE(*objects.at(2).properties.get<std::int64_t>("health"), 7);
    }

    void classesOfOneNameAreToldApartByUse() {
        MapTrip trip;
        define(trip,
               classOf("Door", "'object'",
                       "{'name':'next','type':'class','propertyType':'Door',"
                       "'value':{'to':'b.tmx','turns':2.0}}") +
                   "," +
                   classOf("Door", "'property'",
                           "{'name':'to','type':'file','value':''}," + intMember("turns", 0)));
        trip.open(tmxMap("<objectgroup><object type='Door'/></objectgroup>"));
        const ClassValue& next = *trip.entities()[0].properties.get<ClassValue>("next");
        QCOMPARE(*next.members.get<std::filesystem::path>("to"), trip.folder.path("game/b.tmx"));
        QCOMPARE(*next.members.get<std::int64_t>("turns"), 2);
        QCOMPARE(next.type, trip.project.classTypes.at(1).name);
        QCOMPARE(trip.project.classTypes.at(0).name, "Door 2");
        QVERIFY(trip.objectsBack().at(0).properties.empty());
    }

    void anOldObjectTypesFileGivesDefaults() {
        const std::map<std::string, std::string> files{
            {"types.xml", "<objecttypes><objecttype name='Slime'><property name='health' "
                          "type='int' default='7'/></objecttype></objecttypes>"},
            {"types.json",
             asJson("[{'name':'Slime','properties':[" + intMember("health", 7) + "]}]")}};
        for (const auto& [name, text] : files) {
            MapTrip trip;
            trip.folder.write("game/" + name, text);
            trip.folder.write("game/a.tiled-project", asJson("{'objectTypesFile':'" + name + "'}"));
            trip.open(tmxMap("<objectgroup><object type='Slime'/></objectgroup>"));
            QCOMPARE(numberOf(trip, 0, "health"), 7);
        }
    }
};

TILESTRIDE_TEST(TiledClassesTest)

} // namespace tilestride::test

#include "tiled_classes_test.moc"
