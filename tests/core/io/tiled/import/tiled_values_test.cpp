#include "core/base/text.h"
#include "tests/core/io/tiled/import/map_trip.h"
#include "tests/support/test_suite.h"

#include <fmt/core.h>

namespace tilestride::test {

class TiledValuesTest : public QObject {
    Q_OBJECT

    static bool holds(const std::string& text, const std::string& part) {
        return text.find(part) != std::string::npos;
    }

private slots:
    void aPropertyWithoutAValueIsBlank() {
        const std::map<std::string, Value> blanks{{"int", {std::int64_t{0}}},
                                                  {"float", {0.0}},
                                                  {"bool", {false}},
                                                  {"string", {std::string()}},
                                                  {"color", {Color::transparent()}},
                                                  {"file", {std::filesystem::path()}},
                                                  {"object", {EntityId{}}},
                                                  {"list", {ListValue{}}},
                                                  {"class", {ClassValue{}}}};
        for (const auto& [type, blank] : blanks) {
            for (const std::string& text :
                 {tmxMap(tmxProperties({"'p' type='" + type + "'"})),
                  tmxMap(tmxProperties({"'p' type='" + type + "' value=''"})),
                  tmjMap("'properties':[{'name':'p','type':'" + type + "'}]"),
                  tmjMap("'properties':[{'name':'p','type':'" + type + "','value':null}]")}) {
                const auto opened = readTiledMapText(text);
                QVERIFY2(opened, text.c_str());
                QVERIFY2(*opened->project.levels[0].properties.find("p") == blank, text.c_str());
            }
        }
    }

    void aValueIsConvertedToItsType() {
        const Properties read =
            readTiledMapText(
                tmxMap("<properties><property name='on' type='bool'>true</property>"
                       "<property name='lines' value=''>a\nb</property>"
                       "<property name='count' type='int' value='+3.0'/></properties>"))
                .value()
                .project.levels[0]
                .properties;
        QCOMPARE(*read.get<bool>("on"), true);
        QCOMPARE(*read.get<std::string>("lines"), "a\nb");
        QCOMPARE(*read.get<std::int64_t>("count"), 3);
        QVERIFY(!readTiledMapText(tmxMap(tmxProperties({"'p' type='int' value='many'"}))));
    }

    void anEnumStoredAsANumberIsAnIndexWhateverItsTypeSaysNow() {
        MapTrip trip;
        trip.folder.write("game/a.tiled-project",
                          asJson("{'propertyTypes':[{'type':'enum','name':'Side',"
                                 "'storageType':'string','values':['In','Out']}]}"));
        trip.open(tmxMap(tmxProperties({"'p' type='int' propertytype='Side' value='1'"})));
        QCOMPARE(trip.level().properties.get<EnumValue>("p")->choice, "Out");
    }

    void whateverPlainlyMeansTrueCollides() {
        for (const std::string value :
             {"value='true'", "value=' Yes'", "type='int' value='1'", "type='float' value='1'",
              "propertytype='Flag' value='TRUE'"}) {
            MapTrip trip;
            trip.open(tmxMap(tmxAtlas + "<tile id='0'>" + tmxProperties({"'oneway' " + value}) +
                             "</tile></tileset>" +
                             tmxLayer("1,0,0,0,0,0", tmxProperties({"'collides' " + value}))));
            const Properties stated = trip.level().layers[0].properties;
            QCOMPARE(trip.level().layers[0].collision, CollisionKind::Solid);
            QCOMPARE(trip.sheet().tile({}).collision.at(0).kind, CollisionKind::OneWay);
            QVERIFY(stated.size() == 1 && trip.back().layers[0].properties == stated);

            trip.level().layers[0].collision.reset();
            trip.sheet().tiles[{}].collision.clear();
            Project back = readProject(trip.write(".tmj")).value().project;
            QVERIFY(!back.levels[0].layers[0].collision);
            QVERIFY(back.sheets[0].tile({}).collision.empty());
        }
        for (const std::string value : {"value='false'", "value='lava'", "type='int' value='0'"}) {
            const Project project =
                tmxProject(tmxLayer("0,0,0,0,0,0", tmxProperties({"'hazard' " + value})));
            QVERIFY(!project.levels[0].layers[0].collision);
        }
    }

    void urlsStayAsTheyAre() {
        for (const std::string url : {"res://art/../a.png", "https://example.com//a%20b.png?v=1",
                                      ":/a.png", "qrc:/a.png", "ext:a.png"}) {
            MapTrip trip;
            trip.open(tmxMap(fmt::format(
                "{0}<tileset firstgid='1' source='{1}.tsx'/><imagelayer><image source='{1}'/>"
                "</imagelayer>",
                tmxProperties({"'p' type='file' value='" + url + "'"}), url)));
            const tiled::Map back = trip.back();
            QCOMPARE(toUtf8(*back.properties.get<std::filesystem::path>("p")), url);
            QCOMPARE(toUtf8(back.tilesets.at(0).source), url + ".tsx");
            QCOMPARE(toUtf8(std::get<ImageLayer>(back.layers[0].content).image.path), url);
            for (const std::string ending : {".tmj", ".json"}) {
                QVERIFY(holds(trip.text(ending), '"' + url + '"'));
                const Project again = readProject(trip.write(ending)).value().project;
                QCOMPARE(toUtf8(*again.levels[0].properties.get<std::filesystem::path>("p")), url);
            }
        }
    }

    void aFileUrlIsItsFile() {
        MapTrip trip;
        const std::string folder = toUtf8(trip.folder.path("game").relative_path());
        trip.open(tmxMap(tmxProperties({"'p' type='file' value='file:///" + folder + "/a%20b'"})));
        QCOMPARE(*trip.level().properties.get<std::filesystem::path>("p"),
                 trip.folder.path("game/a b"));
    }

    void theExportTargetStaysTheSameFile() {
        for (const std::string& text :
             {tmxMap("<editorsettings><export target='a/b.lua' format='lua'/></editorsettings>"),
              tmjMap("'editorsettings':{'export':{'target':'a/b.lua','format':'lua'}}")}) {
            MapTrip trip;
            trip.open(text);
            for (const std::string ending : {".tmx", ".tmj"}) {
                const std::string written = trip.text(ending);
                QVERIFY2(holds(written, "\"../../game/a/b.lua\"") && holds(written, "\"lua\""),
                         written.c_str());
            }
        }
    }

    void aWorldHasItsOwnPropertiesAndItsProjects() {
        const ScratchFolder folder;
        folder.write("a.tiled-project",
                     asJson("{'properties':[{'name':'lives','type':'int','value':3},"
                            "{'name':'sky','type':'string','value':'clear'}]}"));
        folder.write("isle/a.tmx", tmxMap(""));
        const auto world = folder.write(
            "isle/a.world", asJson("{'maps':[{'fileName':'a.tmx'}],'properties':["
                                   "{'name':'sky','type':'file','value':'rain.png'}]}"));
        const Properties read = readProject(world).value().project.properties;
        QCOMPARE(*read.get<std::int64_t>("lives"), 3);
        QCOMPARE(*read.get<std::filesystem::path>("sky"), folder.path("isle/rain.png"));
    }

    void newIdsDoNotDependOnWhatElseIsThere() {
        MapTrip trip;
        trip.open(tmxMap("<objectgroup id='1'><object id='7'/></objectgroup>"));
        IdSource ids(1);
        const auto add = [&] {
            trip.entities().insert(0, {.id = ids.next<EntityId>()});
            Layer& values = *trip.level().layers.insert(
                trip.level().layers.begin(), makeLayer(ids.next<LayerId>(), "v", ValueLayer{}));
            values.cellSize = Size{3, 3};
            values.as<ValueLayer>()->values.set({}, 1);
            values.as<ValueLayer>()->values.set({1, 0}, 1);
        };
        const auto innerLayerId = [&](std::size_t index) {
            return std::get<tiled::Group>(trip.back().layers.at(index).content).layers.at(0).id;
        };
        add();
        const int object = trip.objectsBack().at(0).id;
        const int layer = innerLayerId(0);
        QVERIFY(object > 7 && layer > 1);

        trip.entities().remove(trip.entities()[1].id);
        add();
        QCOMPARE(trip.objectsBack().at(1).id, object);
        QCOMPARE(innerLayerId(1), layer);
    }

    void anOldMapGetsIdsInOrder() {
        MapTrip trip;
        trip.open(tmxMap("<group/><objectgroup><object/><object id='4'/></objectgroup>"));
        QCOMPARE(trip.back().layers.at(1).id, 2);
        QCOMPARE(trip.objectsBack().at(0).id, 5);
    }
};

TILESTRIDE_TEST(TiledValuesTest)

} // namespace tilestride::test

#include "tiled_values_test.moc"
