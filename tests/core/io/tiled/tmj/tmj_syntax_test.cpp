#include "tests/core/io/tiled/tmj/tmj_fixture.h"
#include "tests/core/io/tiled/tmx/map_text.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilestride::test {

class TmjSyntaxTest : public QObject {
    Q_OBJECT

    tiled::Map load(const std::string& text) {
        Warnings warnings;
        return loadTiledMap(m_folder.write("map.json", text), warnings).value();
    }
    std::string print(const tiled::Map& map) const { return tmjText(map, m_folder.path()); }
    QJsonDocument written(const tiled::Map& map) const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(print(map)));
    }
    static const CellGrid& gidsOf(const tiled::Map& map) {
        return std::get<tiled::Cells>(map.layers.at(0).content).gids;
    }

    ScratchFolder m_folder;

private slots:
    void readsEveryKindOfPart() {
        const tiled::Map map = load(tmjOfEveryKind);
        QVERIFY((map.lattice == Lattice{Orientation::Hexagonal, StaggerAxis::X, true, 4}));
        QCOMPARE(gidsOf(map).at({2, 0}), 0x8000'0002U);
        QVERIFY((*map.properties.find("tint") == Value{Color{0x10, 0x20, 0x30, 0x80}}));
        QVERIFY(*map.properties.find("speed") == Value{2.0});
        QVERIFY((*map.properties.find("mask") == Value{EnumValue{"Bits", "5"}}));
        QVERIFY(*map.properties.find("loot") == Value{ListValue{Value{EntityId{1}}}});
        const tiled::Tileset& tileset = map.tilesets.at(0);
        QCOMPARE(tileset.fit, TileFit::Contain);
        QCOMPARE(tileset.tiles.at(0).className, "Lava");
        QCOMPARE(tileset.tiles.at(0).shapes.at(0).shape, ShapeKind::Ellipse);
        QCOMPARE(tileset.wangSets.at(0).tiles.at(1), (TerrainMarks{1, 0, 1}));
    }

    void writesBackWhatItDoesNotUnderstand() {
        const tiled::Map map = load(tmjOfEveryKind);
        const auto before = QJsonDocument::fromJson(QByteArray::fromStdString(tmjOfEveryKind));
        const QJsonDocument after = written(map);
        for (const char* key : {"studio", "draft", "code", "compressionlevel", "editorsettings"}) {
            QCOMPARE(after[key], before[key]);
        }
        QCOMPARE(after["layers"][0]["mode"], "multiply");
        QCOMPARE(print(load(print(map))), print(map));
    }

    void whatXmlKeptGetsItsJsonType() {
        const QJsonDocument json = written(load(tmxText(load(tmjOfEveryKind), m_folder.path())));
        QCOMPARE(json["compressionlevel"], 7);
        QCOMPARE(json["editorsettings"]["chunksize"]["width"], 8);
        QCOMPARE(json["tilesets"][0]["transformations"]["hflip"], true);
        const QJsonValue text = json["layers"][1]["layers"][0]["objects"][1]["text"];
        QCOMPARE(text["underline"], true);
        QCOMPARE(text["halign"], "justify");
    }

    void readsTheSpellingsOfTiled10() {
        const tiled::Map map = load(tmjOfTiled10);
        QVERIFY((*map.properties.find("sky") == Value{Color{0, 0, 255}}));
        const tiled::Tileset& tileset = map.tilesets.at(0);
        QCOMPARE(tileset.tiles.size(), 3U);
        QCOMPARE(tileset.tiles[1].id, 5);
        QVERIFY(*tileset.tiles[1].properties.find("solid") == Value{true});
        QCOMPARE(tileset.tiles[2].probability, 0.5);
        QCOMPARE(tileset.wangSets.at(0).tiles.at(2), (TerrainMarks{0, 0, 0, 0, 0, 0, 0, 1}));
    }

    void cellsSurviveEveryEncoding() {
        using enum tiled::CellEncoding;
        tiled::Map map = load(tmjOfEveryKind);
        for (const bool infinite : {false, true}) {
            map.infinite = infinite;
            std::get<tiled::Cells>(map.layers[0].content).gids.set({infinite ? -20 : 1, 1}, 7);
            for (const tiled::CellEncoding encoding : {Csv, Base64, Zlib, Gzip, Zstd}) {
                std::get<tiled::Cells>(map.layers[0].content).encoding = encoding;
                QVERIFY(gidsOf(load(print(map))) == gidsOf(map));
            }
        }
        const QJsonValue layer = written(map)["layers"][0];
        QCOMPARE(layer["startx"], -32);
        QCOMPARE(layer["width"], 48);
    }

    void anInstanceStatesOnlyWhatItOverrides() {
        m_folder.write("bat.tj",
                       asJson("{'type':'template','object':{'name':'bat','rotation':90}}"));
        const tiled::Map map = load(tmjMap("'layers':[{'type':'objectgroup','objects':"
                                           "[{'id':1,'template':'bat.tj','rotation':0}]}]"));
        QCOMPARE(std::get<tiled::ObjectGroup>(map.layers[0].content).objects.at(0).name, "bat");
        QCOMPARE(written(map)["layers"][0]["objects"][0].toObject().keys(),
                 (QStringList{"id", "rotation", "template", "x", "y"}));
    }

    void refusalsNameThePlaceAndTheCause() {
        const std::vector<std::array<std::string, 3>> rows{
            {"'orientation':'oblique'", "orientation", "oblique"},
            {"'layers':7", "layers", "a list"},
            {"'layers':[{'type':'tilelayer','data':[1]}]", "layers[0].data", "needs 6"},
            {"'layers':[{'type':'tilelayer','data':[0,-1]}]", "layers[0].data[1]", "limits"},
            {"'layers':[{'type':'mesh'}]", "layers[0].type", "mesh"},
            {"'backgroundcolor':'teal'", "backgroundcolor", "colour"},
            {"'properties':[{'type':'int','value':1.5}]", "properties[0].value", "whole"}};
        for (const auto& [members, place, cause] : rows) {
            Warnings warnings;
            const auto map = loadTiledMap(m_folder.write("bad.tmj", tmjMap(members)), warnings);
            QVERIFY(!map);
            QCOMPARE(map.error().place, place);
            QVERIFY2(map.error().cause.find(cause) != std::string::npos, map.error().cause.c_str());
        }
    }
};

TILESTRIDE_TEST(TmjSyntaxTest)

} // namespace tilestride::test

#include "tmj_syntax_test.moc"
