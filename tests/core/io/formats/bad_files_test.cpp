#include "core/io/codecs/base64.h"
#include "core/io/controls/controls_file.h"
#include "core/io/controls/controls_toml.h"
#include "core/io/file/warn_once.h"
#include "core/io/formats/formats.h"
#include "core/model/components.h"
#include "tests/core/io/tiled/tmj/tmj_fixture.h"
#include "tests/core/io/tiled/tmx/tmx_fixture.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

/// The promises of "Bad input" in docs/safety.md.
class BadFilesTest : public QObject {
    Q_OBJECT

    static std::string repeated(const std::string& text, int count) {
        std::string all;
        for (int made = 0; made < count; ++made) {
            all += text;
        }
        return all;
    }
    static std::string nestedGroups(int depth) {
        return tmxMap(repeated("<group>", depth) + repeated("</group>", depth));
    }
    static std::string packedLayer(const std::string& attributes, std::size_t bytes) {
        return tmxMap("<layer " + attributes + "><data encoding='base64' compression='zlib'>" +
                      toBase64(compress(ase::zeros(bytes), Compression::Zlib)) + "</data></layer>");
    }
    static void addRow(const char* title, const char* name, const std::string& text,
                       const char* words) {
        QTest::newRow(title) << name << QByteArray::fromStdString(text) << words;
    }

    static void addTiledRows() {
        addRow("wide map", "a.tmx", "<map width='32769' height='1' tilewidth='8' tileheight='8'/>",
               "from 1 to 32768");
        addRow("claimed cells", "a.tmx", packedLayer("width='16384' height='16384'", 4),
               "unpacks to 4 bytes");
        addRow("inflating cells", "a.tmx", packedLayer("", 1 << 20), "more than the 24 bytes");
        addRow("NaN", "a.tmx", tmxMap("<objectgroup><object x='nan'/></objectgroup>"), "a number");
        addRow("far object", "a.tmx", tmxMap("<objectgroup><object x='1e300'/></objectgroup>"),
               "within 1000000000");
        addRow("far JSON object", "a.tmj",
               tmjMap("'layers':[{'type':'objectgroup','objects':[{'x':1e300}]}]"), "1000000000");
        addRow("tile of no tileset", "a.tmx", tmxMap(tmxLayer("7,0,0,0,0,0")), "in no tileset");
        addRow("deep groups", "a.tmx", nestedGroups(100'000), "more than 128 deep");
        addRow("template of itself", "a.tx", "<template><object template='a.tx'/></template>",
               "without end");
        addRow("JSON template of itself", "a.tj", asJson("{'object':{'template':'a.tj'}}"),
               "without end");
        for (const char* pattern : {"(?:a?){20000}(1)(2)", "((a?){99}){99}", "a{99999}(1)(2)"}) {
            addRow(pattern, "a.world", asJson("{'patterns':[{'regexp':'") + pattern + "\"}]}",
                   "longer than 1000 characters");
        }
    }

    ScratchFolder m_folder;

private slots:
    void namesThatAreNotUtf8GiveExportsThatOpen() {
        m_folder.write("odd.ase", ase::animation({100}, {{"wa\xeck"}}));
        Project project = readProject(m_folder.path("odd.ase")).value().project;
        QCOMPARE(project.clips[0].name, "wa\uFFFDk");
        // As from the name of a file.
        project.levels.editAt(0).layers[0].name = "caf\xe9";
        for (const char* name : {"odd.tmx", "odd.tmj", "odd.json", "odd.stride"}) {
            QVERIFY(exportFile(project, m_folder.path(name)));
            const Project back = readProject(m_folder.path(name)).value().project;
            QCOMPARE(back.levels[0].layers[0].name, "caf\uFFFD");
        }
    }

    void endlessWarningsAreCutShort() {
        Warnings warnings;
        for (int count = 0; count < 3000; ++count) {
            warnOnce(warnings, {.cause = std::to_string(count / 2)});
        }
        QCOMPARE(warnings.size(), 1001U);
        QCOMPARE(warnings[999].cause, "999");
        QCOMPARE(warnings.back().cause, "there are more warnings than can be listed");
    }

    void isRefusedWithItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        addTiledRows();
        for (const char* name : {"a.stride", "a.json", "a.tmj", "a.world", "a.ldtk"}) {
            addRow(name, name, "{\"a\":" + repeated("[", 100'000), "nested too deeply");
        }
        addRow("wide LDtk level", "a.ldtk",
               asJson("{'jsonVersion':'1.5.3','defs':{},'levels':[{'identifier':'a',"
                      "'pxWid':100000000,'pxHei':1}]}"),
               "the limit is 32768");
        addRow("wide sprite", "a.ase", ase::file({{16'385, 1}}, {{}}), "1 to 16384");
        addRow("claimed cel", "a.ase",
               ase::file({}, {{{ase::layer(), ase::cel({}, 2,
                                                       ase::words({16'000, 16'000}) +
                                                           compress("abcd", Compression::Zlib))}}}),
               "unpacks to 4 bytes");
        addRow("wide sheet frame", "a.json",
               asJson("{'frames':[{'frame':{'x':0,'y':0,'w':16385,'h':1}}]}"), "16384");
        addRow("repeated walls", "a.xsb", "9999(9999(9999#))\n#@$.#\n", "spells out more than");
    }
    void isRefusedWithItsCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        const auto file = m_folder.write(name.toStdString(), text.toStdString());
        const auto opened = readProject(file);
        QVERIFY(!opened);
        QCOMPARE(opened.error().file, file);
        QVERIFY2(QString::fromStdString(opened.error().cause).contains(words),
                 opened.error().cause.c_str());
    }

    void aFileOverTheLimitIsNotRead() {
        const auto file = m_folder.write("huge.tmx", "");
        std::filesystem::resize_file(file, (std::uintmax_t{1} << 30) + 1);
        QCOMPARE(readProject(file).error().cause, "it is larger than the limit of 1024 MiB");
    }

    void theDeepestGroupsSurviveEveryFormat() {
        const Project project = readTiledMapText(nestedGroups(128)).value().project;
        for (const char* name : {"deep.stride", "deep.json", "deep.tmx", "deep.tmj"}) {
            QVERIFY2(exportFile(project, m_folder.path(name)), name);
            QCOMPARE(placedLayers(readProject(m_folder.path(name))->project.levels[0]).size(),
                     128U);
        }
    }

    void xmlEntitiesAreNeverExpanded() {
        m_folder.write("other.txt", "other");
        const auto opened = readProject(
            m_folder.write("a.tmx", "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>"
                                    "<!ENTITY c SYSTEM 'other.txt'>]>" +
                                        tmxMap("<group name='&b;&c;'/>")));
        QCOMPARE(opened->project.levels[0].layers.at(0).name, "&b;&c;");
    }

    void aTilePastTheEndOfItsSheetIsKept() {
        const Project project = tmxProject(tmxLayer("268435455,0,0,0,0,0"));
        for (const char* name : {"far.stride", "far.tmx", "far.tmj"}) {
            QVERIFY2(exportFile(project, m_folder.path(name)), name);
            const Project again = readProject(m_folder.path(name))->project;
            QCOMPARE(again.levels[0].layers[0].as<TileLayer>()->tiles.at({}).tile.key,
                     (TileKey{2, 67'108'863}));
        }
    }

    void aTiledMapThatWouldBeRefusedIsNotWritten() {
        const auto refusalOf = [&](const std::function<void(Project&, Level&)>& change) {
            Project project = tmxProject(
                "<objectgroup name='things'><object gid='1' width='8' height='8'/></objectgroup>");
            change(project, project.levels.editAt(0));
            const auto written = exportFile(project, m_folder.path("wild.tmx"));
            return written ? "written" : written.error().place + ": " + written.error().cause;
        };
        QCOMPARE(refusalOf([](Project&, Level& level) { level.size.width = 0; }),
                 ": the level has no cells, and a Tiled map needs one");
        QCOMPARE(refusalOf([](Project&, Level& level) {
                     Entity& entity = level.layers[0].as<ObjectLayer>()->entities.editAt(0);
                     setField(entity.components, field::pivot, {1e9, 1});
                 }),
                 "layer \"things\": an object's position would be -8000000000, but must be from "
                 "-1000000000 to 1000000000");
        QCOMPARE(
            refusalOf(
                [](Project& project, Level&) { project.sheets.editAt(0).drawOffset.x = 20'000; }),
            "tilesheet \"land\": its draw offset would be 20000, but must be from -16384 to 16384");
        QVERIFY(!std::filesystem::exists(m_folder.path("wild.tmx")));
    }

    void aDeepKeyInControlsIsRefused() {
        const auto read = parseControls("\na" + repeated(".a", 200'000) + "=1", defaultControls());
        QCOMPARE(read.error().message(), "line 2: keys are nested more than 128 deep");
    }
};

TILESTRIDE_TEST(BadFilesTest)

} // namespace tilestride::test

#include "bad_files_test.moc"
