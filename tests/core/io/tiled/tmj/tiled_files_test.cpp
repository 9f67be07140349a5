#include "core/io/formats/formats.h"
#include "tests/core/io/tiled/tmj/tmj_fixture.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TiledFilesTest : public QObject {
    Q_OBJECT

    static std::string mapUsing(const std::string& tileset) {
        return tmjMap("'tilesets':[{'firstgid':1,'source':'" + tileset +
                      "'}],'layers':[{'type':'tilelayer','data':[1,2,3,0,0,0]}]");
    }
    static std::string tilesetFile(const std::string& more = {}) {
        return asJson("{'type':'tileset'," + tmjAtlas + more + "}");
    }
    static bool says(const Error& error, std::string_view words) {
        return error.message().find(words) != std::string::npos;
    }

private slots:
    void aWorldPlacesItsMapsAndSharesTheirTilesheets() {
        const ScratchFolder folder;
        folder.write("land.tsj", tilesetFile());
        folder.write("inner/home.tmj", mapUsing("../land.tsj"));
        folder.write("m2_-1.tmj", mapUsing("land.tsj"));
        const auto opened = readProject(folder.write(
            "isle.world",
            asJson("{'maps':[{'fileName':'inner/home.tmj','x':-24,'y':5},{'fileName':'gone.tmx'}],"
                   "'patterns':[{'regexp':'m(\\\\d+)_(-?\\\\d+)','multiplierX':24,"
                   "'multiplierY':16,'offsetX':1}]}")));
        QVERIFY(opened);
        std::vector<Point> places;
        for (const Level& level : opened->project.levels) {
            places.push_back(level.worldPosition);
        }
        QVERIFY((places == std::vector<Point>{{-24, 5}, {49, -16}}));
        QCOMPARE(opened->project.sheets.size(), 1U);
        QVERIFY(says(opened->warnings.at(0), "gone.tmx"));
    }

    void aPatternMustCaptureTwoNumbers() {
        const ScratchFolder folder;
        for (const std::string pattern : {"(", "(a)"}) {
            const auto opened = readProject(
                folder.write("a.world", asJson("{'patterns':[{'regexp':'" + pattern + "'}]}")));
            QVERIFY(!opened);
            QCOMPARE(opened.error().place, "patterns[0].regexp");
        }
    }

    void contentDecidesTheSyntaxAndTheKind() {
        const ScratchFolder folder;
        folder.write("xml.json", "<tileset name='rock' tilewidth='8' tileheight='8'/>");
        Warnings warnings;
        const auto map = loadTiledMap(folder.write("a.tmx", mapUsing("xml.json")), warnings);
        QCOMPARE(map.value().tilesets.at(0).name, "rock");
        const Project sheet = readProject(folder.write("b.json", tilesetFile())).value().project;
        QCOMPARE(sheet.sheets.size(), 1U);
        QVERIFY(sheet.levels.empty());
        const auto pattern = folder.write("c.json", asJson("{'object':{},'type':'template'}"));
        QCOMPARE(
            std::ranges::count(readProject(pattern).value().project.prefabs, "c", &Prefab::name),
            1);
        QVERIFY(!readProject(folder.path("absent.tsx")));
    }

    void aMissingFileIsOneWarning() {
        const ScratchFolder folder;
        const std::string text = tmjMap(
            "'tilesets':[{'firstgid':1,'source':'lost.tsx'}],'layers':[{'type':'objectgroup',"
            "'objects':[{'template':'bat.tx'},{'template':'bat.tx'}]}]");
        Warnings warnings;
        QVERIFY(loadTiledMap(folder.write("a.tmj", text), warnings).value().tilesets.at(0).missing);
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(says(warnings[0], "lost.tsx") && says(warnings[1], "bat.tx"));
    }

    void aFaultInAnExternalFileNamesThatFile() {
        const ScratchFolder folder;
        const auto map = folder.write("a.tmj", mapUsing("land.tsj"));
        folder.write("land.tsj", tilesetFile(",'margin':-1"));
        QCOMPARE(readProject(map).error().file.filename(), "land.tsj");

        folder.write("land.tsj", tilesetFile(",'tiles':[{'id':0,'objectgroup':{'objects':"
                                             "[{'template':'loop.tj'}]}}]"));
        folder.write("loop.tj", asJson("{'object':{},'tileset':{'source':'land.tsj'}}"));
        QVERIFY(says(readProject(map).error(), "refer to each other"));
    }

    void classMembersGetTheirTypesFromTheProjectAbove() {
        const ScratchFolder folder;
        const auto types = folder.write(
            "game.tiled-project",
            asJson("{'propertyTypes':[{'type':'class','name':'Door','members':["
                   "{'name':'speed','type':'float','value':1},"
                   "{'name':'side','type':'int','propertyType':'Side','value':0}]},"
                   "{'type':'enum','name':'Side','storageType':'int','values':['In','Out']}]}"));
        const auto map = folder.write(
            "maps/a.tmj", tmjMap("'properties':[{'name':'door','type':'class',"
                                 "'propertytype':'Door','value':{'speed':2,'side':1}}]"));
        const Project project = readProject(map).value().project;
        const Properties& door =
            project.levels.begin()->properties.get<ClassValue>("door")->members;
        QVERIFY(*door.find("speed") == Value{2.0});
        QVERIFY((*door.find("side") == Value{EnumValue{"Side", "Out"}}));
        QVERIFY(readProject(types).value().project.classTypes == project.classTypes);

        folder.write("game.tiled-project", "{");
        QVERIFY(says(readProject(map).value().warnings.at(0), "game.tiled-project"));
    }
};

TILESTRIDE_TEST(TiledFilesTest)

} // namespace tilestride::test

#include "tiled_files_test.moc"
