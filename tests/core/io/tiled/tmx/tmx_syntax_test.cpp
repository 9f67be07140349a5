#include "core/io/file/read_error.h"
#include "core/io/tiled/tmx/tmx_reader.h"
#include "tests/core/io/tiled/tmx/map_text.h"
#include "tests/core/io/tiled/tmx/xml_samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

#include <QXmlStreamReader>

namespace tilestride::test {

class TmxSyntaxTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    Warnings m_warnings;
    tiled::Loader m_loader{m_warnings};

    tiled::Map read(const std::string& text) { return m_loader.map(m_folder.write("m.tmx", text)); }
    std::string print(const tiled::Map& map) { return tmxText(map, m_folder.path()); }
    static std::string mapWith(const std::string& body) {
        return "<map width='1' height='1' tilewidth='8' tileheight='8'>\n" + body + "</map>";
    }
    tiled::WangSet wangSetIn(const std::string& body) {
        const std::string start = "<tileset firstgid='1' tilewidth='8' tileheight='8'>";
        return read(mapWith(start + body + "</tileset>")).tilesets.at(0).wangSets.at(0);
    }

private slots:
    void initTestCase() {
        m_folder.write("cave.tsx", xml_samples::tileset);
        m_folder.write("lamp.tx", xml_samples::pattern);
    }

    void everythingIsWrittenBackAsItWas() {
        const tiled::Map map = read(xml_samples::map);
        QCOMPARE(print(map), xml_samples::map);
        tiled::Map embedding = map;
        embedding.tilesets.at(0).source.clear();
        const QString tileset = QString::fromStdString(xml_samples::tileset).section("1.10", 1);
        QVERIFY(
            QString::fromStdString(print(embedding)).simplified().contains(tileset.simplified()));
        const tiled::Template& lamp = map.templates.at(m_folder.path("lamp.tx"));
        QCOMPARE(lamp.tileset.value().source, m_folder.path("cave.tsx"));
        QCOMPARE(lamp.object.name + " " + lamp.object.className, "lamp Light");
        QCOMPARE(lamp.object.gid, 3U);
        QCOMPARE(lamp.object.size, (Vec2{8, 9}));
        QCOMPARE(lamp.object.rotation, 45);
        QVERIFY(!lamp.object.visible);
        QCOMPARE(map.lattice,
                 (Lattice{Orientation::Hexagonal, StaggerAxis::X, true, 4, DrawOrder::LeftUp}));
        QCOMPARE(map.tilesets[0].objectAlignment, (Vec2{1, 0.5}));
        QCOMPARE(*map.properties.get<std::string>("note"), "<a> & \"b\"\r\n\tc");
    }

    void anInstanceOverridesOnlyWhatItStates() {
        const tiled::Map map = read(xml_samples::map);
        const auto& lamp = std::get<tiled::ObjectGroup>(map.layers.at(1).content).objects.at(0);
        QCOMPARE(lamp.name, "lamp");
        QCOMPARE(lamp.className, "Light");
        QCOMPARE(lamp.size, (Vec2{8, 9}));
        QCOMPARE(lamp.rotation, 0.0);
        QCOMPARE(lamp.gid, 0U);
        QVERIFY(!lamp.visible);
    }

    void cellsSurviveEveryEncoding() {
        using enum tiled::CellEncoding;
        for (const auto encoding : {Csv, Base64, Zlib, Gzip, Zstd, Elements}) {
            for (const bool infinite : {false, true}) {
                tiled::Map map = read(mapWith("<layer/><layer/>"));
                map.size = {35, 3};
                std::get<tiled::Cells>(map.layers[0].content).encoding = encoding;
                map.infinite = infinite;
                CellGrid& gids = std::get<tiled::Cells>(map.layers[0].content).gids;
                gids.set({34, 2}, 0xf0000001);
                gids.set(infinite ? Point{-17, -900} : Point{}, 258);
                const tiled::Map back = read(print(map));
                QCOMPARE(std::get<tiled::Cells>(back.layers.at(0).content).encoding, encoding);
                QCOMPARE(std::get<tiled::Cells>(back.layers.at(0).content).gids, gids);
                QVERIFY(std::get<tiled::Cells>(back.layers.at(1).content).gids.empty());
            }
        }
    }

    void aTintNeedsItsHash() {
        QCOMPARE(read(mapWith("<group tintcolor='123456'/>")).layers[0].style.tint, Color::white());
    }

    void oldTerrainsBecomeWangSets() {
        const tiled::WangSet terrains =
            wangSetIn("<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes><tile "
                      "id='3' terrain='0,,1,1'/>");
        QCOMPARE(terrains.kind, TerrainKind::Corner);
        QCOMPARE(terrains.tiles.at(3), (TerrainMarks{0, 0, 0, 2, 0, 2, 0, 1}));

        const tiled::WangSet packed =
            wangSetIn("<wangsets><wangset><wangcornercolor name='c'/><wangedgecolor "
                      "name='e'/><wangtile tileid='2' wangid='0x10000001'/></wangset></wangsets>");
        QCOMPARE(packed.kind, TerrainKind::Mixed);
        QCOMPARE(packed.colors.at(1).name, "c");
        QCOMPARE(packed.tiles.at(2), (TerrainMarks{1, 0, 0, 0, 0, 0, 0, 2}));
    }

    void noTextOrKeptNameBreaksTheFile() {
        tiled::Map map = read(mapWith(""));
        map.className = "bell\a\xef\xbf\xbf]]>";
        map.foreign = {{"tiled.width", "9"},
                       {"tiled.a b", "1"},
                       {"tiled.no:where", "1"},
                       {"tiled.xml", "<a x='1' x='&#2;'/><no:where/>"},
                       {"ldtk.uid", "1"}};
        const std::string text = print(map);
        QXmlStreamReader strict(QByteArray::fromStdString(text));
        while (!strict.atEnd()) {
            strict.readNext();
        }
        QVERIFY2(!strict.hasError(), text.c_str());
        const tiled::Map back = read(text);
        QCOMPARE(back.className, "bell\u2407\ufffd]]>");
        QCOMPARE(back.foreign, (Foreign{{"tiled.xml", "<a x=\"1\"/>"}}));
    }

    void faultsNameTheirLineAndCause() {
        const std::map<std::string, std::string> faults{
            {"lzma", "<layer><data encoding='base64' compression='lzma'/></layer>"},
            {"damaged", "<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>"},
            {"middle of a cell", "<layer><data encoding='base64'>AAAA</data></layer>"},
            {"the x of <chunk>",
             "<layer><data><chunk x='2147483647' y='0' width='1' height='1'/></data></layer>"},
            {"names no character", "<group name='&#xD800;'/>"},
            {"not valid UTF-8", "<group name='\xc3 \xa9'/>"}};
        for (const auto& fault : faults) {
            const auto map = catchReadErrors({}, [&] { return read(mapWith(fault.second)); });
            QVERIFY2(!map, fault.first.c_str());
            QCOMPARE(map.error().place, "line 2");
            QVERIFY2(map.error().cause.find(fault.first) != std::string::npos,
                     map.error().cause.c_str());
        }
    }
};

TILESTRIDE_TEST(TmxSyntaxTest)

} // namespace tilestride::test

#include "tmx_syntax_test.moc"
