#include "core/base/text.h"
#include "core/io/formats/formats.h"
#include "core/io/game/game_json.h"
#include "core/model/entity_view.h"
#include "core/play/platformer/settings.h"
#include "tests/core/io/native/full_project.h"
#include "tests/support/paths.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tilestride::test {
namespace {

struct ExportedGame : ScratchFolder {
    ExportedGame() { QVERIFY(exportFile(project, file)); }

    QString text() const { return QString::fromStdString(read("game.json")); }
    bool suitsSchema() const {
        const auto schema = sourcePath("resources/schemas/game.schema.json");
        return QProcess::execute("/usr/bin/python3",
                                 {"-m", "jsonschema", "-F", "{error.message:.200}\n", "-i",
                                  QString::fromStdString(toUtf8(file)),
                                  QString::fromStdString(toUtf8(schema))}) == 0;
    }

    std::filesystem::path file = path("game.json");
    Project project = fullProject(path());
};

} // namespace

class GameJsonTest : public QObject {
    Q_OBJECT

private slots:
    void notesOfTheEditorStayOut() {
        ExportedGame game;
        game.project.foreign["export.format"] = "tmj";
        game.project.unread = {{"unread.json"}};
        game.project.clips.editAt(0).frames.at(0).foreign["sprite.step"] = "0";
        QVERIFY(exportFile(game.project, game.file));
        const QString text = game.text();
        for (const char* word : {"foreign", "export.", "unread.", "sprite.step", "tiled.id"}) {
            QVERIFY2(!text.contains(word), word);
        }
    }

    void onlyALargeAndNearlyEmptyLayerIsInChunks() {
        ExportedGame game;
        Level& level = game.project.levels.editAt(0);
        level.unbounded = true;
        level.size = {8, 8};
        const Cell cell{{game.project.sheets[0].id, {1, 1}}, {.horizontal = true}};
        TileLayer tiles;
        tiles.tiles.set({-40, 3}, cell);
        tiles.tiles.set({900'000, 900'000}, cell);
        const auto valuesUpTo = [](Point corner, const Rect& filled) {
            ValueLayer layer;
            layer.values.fill(Region(filled), 1);
            layer.values.set(corner, 2);
            return layer;
        };
        level.layers = {
            makeLayer(LayerId{0x9001}, "Far", tiles),
            makeLayer(LayerId{0x9002}, "Over", valuesUpTo({1000, 999}, {30, 30, 4, 4})),
            makeLayer(LayerId{0x9003}, "A million", valuesUpTo({999, 999}, {})),
            makeLayer(LayerId{0x9004}, "Used", valuesUpTo({1000, 999}, {0, 0, 300, 300}))};
        QVERIFY(exportFile(game.project, game.file));
        const auto layers = QJsonDocument::fromJson(game.text().toUtf8())["levels"][0]["layers"];
        QCOMPARE(layers[0]["cells"]["chunks"][0]["x"], -40);
        QCOMPARE(layers[0]["cells"]["chunks"][1]["data"].toArray().size(), 1);
        QCOMPARE(layers[1]["cells"]["chunks"].toArray().size(), 5);
        QVERIFY(layers[2]["cells"]["data"].isArray() && layers[3]["cells"]["data"].isArray());
        QVERIFY(readGameJson(game.file)->project.levels[0].layers == level.layers);

        level.layers.resize(2);
        QVERIFY(exportFile(game.project, game.file) && game.suitsSchema());
    }

    void anyJsonReaderFindsWhatAGameNeeds() {
        const auto game = QJsonDocument::fromJson(ExportedGame().text().toUtf8());
        QCOMPARE(game["tilesheets"][0]["image"]["path"], "art/tiles.png");
        QCOMPARE(game["tilesheets"][0]["tiles"][0]["number"], 1 + 2 * 4 + 1);
        QCOMPARE(game["tilesheets"][1]["firstTile"], 17);
        QCOMPARE(game["clips"][0]["frames"][0]["source"], QJsonArray({19, 29, 16, 12}));
        const QJsonValue level = game["levels"][1];
        QCOMPARE(level["settings"]["walkSpeed"], 3);
        QCOMPARE(level["settings"]["gravity"], 0.5);
        const QJsonValue cells = level["layers"][1]["cells"];
        QCOMPARE(cells["x"], -3);
        QCOMPARE(cells["data"].toArray().size(), 70 * 5);
        QCOMPARE(cells["data"][3].toInteger(), 0xa000'0000LL + 17 + 5);
        const QJsonValue lift = level["layers"][2]["entities"][1];
        QCOMPARE(lift["components"]["shape"]["size"], QJsonArray({32, 8}));
        QCOMPARE(lift["components"]["transform"]["opacity"], 1);
        QVERIFY(lift["components"]["hazard"].isUndefined());
        QVERIFY(lift["properties"]["note"].isString());
    }

    void clipsAndTracksAreWhole() {
        const auto game = QJsonDocument::fromJson(ExportedGame().text().toUtf8());
        const QJsonValue clip = game["clips"][0];
        QCOMPARE(clip["direction"], "pingPongReverse");
        QCOMPARE(clip["repeat"], 3);
        const QJsonValue frame = clip["frames"][1];
        QCOMPARE(frame["milliseconds"], 40);
        QCOMPARE(frame["pivot"], QJsonArray({4, 5}));
        QCOMPARE(frame["boxes"][0]["bounds"], QJsonArray({1, 2, 3, 4.5}));
        QCOMPARE(frame["points"][0]["position"], QJsonArray({6, 7}));
        QCOMPARE(frame["events"][0], "step");
        const QJsonValue motion = game["levels"][1]["layers"][2]["entities"][1]["motion"];
        QCOMPARE(motion["repeat"], "loop");
        const QJsonValue tracks = motion["tracks"];
        QCOMPARE(tracks["position"][0]["easing"]["curve"], "bezier");
        QCOMPARE(tracks["position"][1]["milliseconds"], 500);
        QCOMPARE(tracks["position"][1]["value"], QJsonArray({32, 0}));
        QCOMPARE(tracks["opacity"][0]["value"], 0.5);
        QCOMPARE(tracks["clip"][0]["value"].toString(), clip["id"].toString("none"));
    }

    void whatIsReadBackMeansTheSame() {
        const ExportedGame game;
        const Project back = readGameJson(game.file).value().project;
        const Level& before = game.project.levels[1];
        const Level& after = back.levels[1];
        QVERIFY(platformerSettings(back, after) == platformerSettings(game.project, before));
        QVERIFY(after.layers[0].content == before.layers[0].content);
        QVERIFY(after.layers[1] == before.layers[1]);
        forEachEntity(before, [&](const Entity& entity, const PlacedLayer&) {
            const EntityView was(game.project, entity);
            const EntityView is(back, *findEntity(after, entity.id));
            QVERIFY(is.properties() == was.properties() && is.entity().motion == entity.motion);
            QVERIFY(is.placement() == was.placement());
            for (const ComponentType& type : componentTypes()) {
                QCOMPARE(is.has(type.name), was.has(type.name));
                for (const FieldType& each : type.fields) {
                    QVERIFY(*is.find(type.name, each.name) == *was.find(type.name, each.name));
                }
            }
        });
        QVERIFY(exportFile(back, game.path("again.json")));
        QCOMPARE(game.read("again.json"), game.read("game.json"));
    }

    void tilesThatNoSheetHasBecomeNoOtherTile() {
        ExportedGame game;
        TileGrid& tiles = game.project.levels.editAt(1).layers[1].as<TileLayer>()->tiles;
        tiles.set({0, 0}, {{fullAtlas, {9, 9}}});
        tiles.set({1, 0}, {{SheetId{0x9999}, {1, 1}}});
        QVERIFY(exportFile(game.project, game.file));
        const Project back = readGameJson(game.file).value().project;
        const TileGrid& read = back.levels[1].layers[1].as<TileLayer>()->tiles;
        QCOMPARE(read.at({0, 0}), tiles.at({0, 0}));
        QVERIFY(!read.at({1, 0}).empty() && !pictureOf(back, read.at({1, 0}).tile));
    }

    void exportsSuitTheSchema() { QVERIFY(ExportedGame().suitsSchema()); }

    void aWrongFileIsRefused_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("place");
        QTest::newRow("newer") << R"("version": 1)" << R"("version": 2)" << "version";
        QTest::newRow("negative cell")
            << "2684354582" << "-1" << "levels[1].layers[1].cells.data[3]";
        QTest::newRow("no size") << R"("width": 70,)" << "" << "levels[1].layers[1].cells";
    }
    void aWrongFileIsRefused() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const ExportedGame game;
        game.write("game.json", game.text().replace(from, to).toStdString());
        const auto opened = readGameJson(game.file);
        QVERIFY(!opened);
        QTEST(QString::fromStdString(opened.error().place), "place");
        QVERIFY(!game.suitsSchema());
    }
};

TILESTRIDE_TEST(GameJsonTest)

} // namespace tilestride::test

#include "game_json_test.moc"
