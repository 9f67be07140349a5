#include "core/edit/ops/project_ops.h"
#include "core/io/formats/formats.h"
#include "core/io/native/project_layout.h"
#include "tests/cli/program.h"
#include "tests/support/paths.h"
#include "tests/support/saving.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

#include <QImage>

namespace tilestride::test {
namespace {

namespace fs = std::filesystem;

/// game.stride, with the levels "One" and "Two", a clip, and art/atlas.png.
struct TwoLevels : ScratchFolder {
    TwoLevels() {
        fs::create_directory(path("art"));
        paint("art/atlas.png", Qt::red);
        IdSource ids(3);
        project.levels.editAt(0).name = "One";
        project.levels.add(makeLevel(ids, "Two", {4, 4}, {16, 16}));
        project.levels.editAt(0).layers[0].as<TileLayer>()->tiles.set({0, 0}, smallTile(0));
        project.clips.add({ClipId{1}, "walk", {Frame::ofTile(smallTile(0).tile, 100)}});
        QVERIFY(saveOver(project, path("game.stride")));
    }

    void paint(std::string_view name, Qt::GlobalColor color) const {
        QImage image(128, 128, QImage::Format_RGB32);
        image.fill(color);
        QVERIFY(image.save(path(name).c_str()));
    }
    ProgramRun run(const QString& words) const { return runProgram(*this, words.split(' ')); }
    std::map<fs::path, std::string> files() const {
        std::map<fs::path, std::string> all;
        for (const auto& entry : fs::recursive_directory_iterator(path())) {
            all[entry.path()] = entry.is_regular_file() ? read(entry.path().string()) : "";
        }
        return all;
    }
    fs::path imageOf(std::string_view name) const {
        return openFile(path(name)).value().project.sheets[0].image.path;
    }
    std::string levelFile(std::size_t index) const {
        const Level& level = project.levels[index];
        return "game.levels/" + partFileName(level.name, level.id.toString());
    }

    Project project = smallProject(path("art/atlas.png"));
};

constexpr std::string_view packWithATypo =
    "Title: One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@$x.#\n######\n";

} // namespace

class OverwritingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingReplacesAFileThatTheInputIsMadeOf() {
        const TwoLevels game;
        game.write("game.game/screens/pause.json", "{}");
        game.write("t.tsx", "<tileset name='t' tilewidth='16' tileheight='16'/>");
        game.write("m.tmx", "<map width='1' height='1' tilewidth='16' tileheight='16'>"
                            "<tileset firstgid='1' source='t.tsx'/></map>");
        game.write("land.world", "{\"maps\": [{\"fileName\": \"m.tmx\"}]}");
        game.write("types.tiled-project", "{}");
        game.write("p.sok", packWithATypo);
        fs::copy(sourcePath("tests/fixtures/ldtk"), game.path(), fs::copy_options::recursive);
        fs::create_symlink("art/atlas.png", game.path("link.png"));
        const auto before = game.files();
        for (const QString& words : QStringList{
                 "render game.stride art/atlas.png", "render game.stride link.png",
                 "export game.stride game.stride --format gif --force",
                 "export game.stride game.stride --level 1 --force",
                 "export game.stride art/atlas.json --format sheet --force",
                 "export game.stride game.levels/new.json",
                 "export game.stride game.game/screens/pause.json",
                 "export game.stride " + QString::fromStdString(game.levelFile(1)),
                 "export m.tmx t.tsx --format tmx", "export m.tmx types.tiled-project --format tmj",
                 "export land.world m.tmx", "export caves.ldtk caves/shaft.ldtkl --format json",
                 "export p.sok p.sok --skip-unreadable"}) {
            const ProgramRun run = game.run(words);
            QVERIFY2(run.status == 2 && run.messages.contains("part of what is being read"),
                     qPrintable(words + ": " + run.messages));
            QVERIFY2(game.files() == before, qPrintable(words));
        }
        QCOMPARE(game.run("export m.tmx m.tmx").status, 0);
        QCOMPARE(game.run("export game.stride game.stride").status, 0);
    }

    void replacingAnotherProjectTakesForce() {
        const TwoLevels game;
        writeCourse(game);
        const auto before = game.files();
        QVERIFY(game.run("export map.tmx game.stride").messages.contains("--force"));
        QVERIFY(game.files() == before);
        fs::remove(game.path("game.stride"));
        QCOMPARE(game.run("export map.tmx game.stride").status, 2);
        QVERIFY(fs::exists(game.path(game.levelFile(1))));
        QCOMPARE(game.run("export map.tmx game.stride --force").status, 0);
        QCOMPARE(loadProject(game.path("game.stride"))->project.levels.size(), 1U);
    }

    void aConversionReplacesItsLastRunUntilThatIsEdited() {
        const ScratchFolder folder;
        const auto convert = [&](const std::string& layer) {
            writeCourse(folder, "<objectgroup name='" + layer + "'/>");
            return runProgram(folder, {"export", "map.tmx", "map.stride"}).status;
        };
        QCOMPARE(convert("first"), 0);
        QCOMPARE(convert("second"), 0);
        Project edited = loadProject(folder.path("map.stride")).value().project;
        edited.levels.editAt(0).size = {9, 9};
        QVERIFY(saveOver(edited, folder.path("map.stride")));
        QCOMPARE(convert("third"), 2);
    }

    void sidePicturesReplaceOnlyThoseOfTheirLastRun() {
        const TwoLevels game;
        game.write("cave-atlas.png", "the user's");
        const QString command = "export game.stride cave.json --extrude 1";
        QVERIFY(game.run(command).messages.contains("uses cave-atlas-2.png"));
        game.paint("art/atlas.png", Qt::blue);
        QCOMPARE(game.run(command).status, 0);
        QCOMPARE(game.imageOf("cave.json"), game.path("cave-atlas-2.png"));
        QCOMPARE(QImage(game.imageOf("cave.json").c_str()).pixelColor(0, 0), QColor(Qt::blue));

        game.write("cave-atlas-2.png", "touched up");
        QCOMPARE(game.run(command).status, 0);
        QCOMPARE(game.read("cave-atlas.png") + game.read("cave-atlas-2.png"),
                 "the user'stouched up");
        QCOMPARE(game.run(command + " --force").status, 0);
        QCOMPARE(game.imageOf("cave.json"), game.path("cave-atlas.png"));
    }

    void twoExportsDoNotShareAPicture() {
        const TwoLevels game;
        QCOMPARE(game.run("export game.stride web.tmj --gather-images").status, 0);
        QCOMPARE(game.run("export game.stride web.json --gather-images").status, 0);
        QCOMPARE(game.run("export game.stride web.json --gather-images --extrude 1").status, 0);
        QCOMPARE(game.read(game.imageOf("web.tmj").string()), game.read("art/atlas.png"));
    }

    void aSheetSparesTheFileBesideIt() {
        const TwoLevels game;
        QCOMPARE(game.run("export game.stride game.json").status, 0);
        const auto before = game.files();
        QCOMPARE(game.run("export game.stride game.png").status, 2);
        QVERIFY(game.files() == before);
        QCOMPARE(game.run("export game.stride hero.png").status, 0);
        QCOMPARE(game.run("export game.stride hero.png --scale 2").status, 0);
    }

    void theNextExportRemovesWhatAKilledOneLeft() {
        const TwoLevels game;
        game.write(".o.tmx.0123456789ab", "half a map");
        game.write(".o.tmx.swp", "another program's");
        QCOMPARE(game.run("export game.stride o.tmx").status, 0);
        QVERIFY(!fs::exists(game.path(".o.tmx.0123456789ab")));
        QVERIFY(fs::exists(game.path(".o.tmx.swp")));
    }

    void pathsLeadOutOfALinkedFolder() {
        const TwoLevels game;
        fs::create_directories(game.path("engine/assets"));
        fs::create_directory_symlink("engine/assets", game.path("out"));
        QCOMPARE(game.run("export game.stride out/game.json").status, 0);
        for (const char* name : {"out/game.json", "engine/assets/game.json"}) {
            QVERIFY(fs::equivalent(game.imageOf(name), game.path("art/atlas.png")));
        }
    }

    void aMapSaysThatItLeavesLevelsOut() {
        const TwoLevels game;
        QVERIFY(game.run("export game.stride all.tmx").messages.contains("the first of 2"));
        QCOMPARE(game.run("export game.stride all.tmx --level 1").messages, "");
    }

    void whatCannotBeReadFailsACommand_data() {
        QTest::addColumn<QString>("input");
        for (const char* input : {"game.stride", "alone.stride", "p.sok", "damaged/caves.ldtk",
                                  "missing/caves.ldtk", "damaged.world", "missing.world"}) {
            QTest::newRow(input) << input;
        }
    }
    void whatCannotBeReadFailsACommand() {
        QFETCH(QString, input);
        const TwoLevels game;
        game.write(game.levelFile(0), "<<<<<<< HEAD\n");
        game.write("alone.stride", game.read("game.stride"));
        game.write("p.sok", packWithATypo);
        for (const std::string name : {"damaged", "missing"}) {
            fs::copy(sourcePath("tests/fixtures/ldtk"), game.path(name),
                     fs::copy_options::recursive);
            game.write(name + ".world",
                       "{\"maps\": [{\"fileName\": \"map.tmx\"}, {\"fileName\": \"" + name +
                           ".tmx\"}]}");
        }
        writeCourse(game);
        game.write("damaged.tmx", "<map");
        game.write("damaged/caves/shaft.ldtkl", "{");
        fs::remove(game.path("missing/caves/shaft.ldtkl"));
        game.write("keys.txt", "");

        for (const char* command :
             {"export %1 out.json", "solve %1", "play %1 --inputs keys.txt"}) {
            const ProgramRun run = game.run(QString(command).arg(input));
            QVERIFY2(run.status == 2 && run.messages.contains("--skip-unreadable"), command);
        }
        QVERIFY(!fs::exists(game.path("out.json")));
        const ProgramRun check = game.run("check --time-limit 0.01 " + input);
        QVERIFY(check.status == 1 && check.output.contains("[unreadable-file]"));
        QCOMPARE(game.run("info " + input).status, 0);
        QCOMPARE(game.run("export " + input + " out.json --skip-unreadable").status, 0);
    }

    void otherKindsOfFileAreRefusedByName() {
        const TwoLevels game;
        game.write("level.json", "{\"layers\": [], \"ogmoVersion\": \"3.4.0\"}");
        game.write("One.ldtkl", "{\"__header__\": {}, \"layerInstances\": []}");
        game.write("main.tscn", "[gd_scene]");
        game.write("atlas.xml", "<TextureAtlas/>");
        const auto refusal = [&](const QString& file) { return game.run("info " + file).messages; };
        QVERIFY(refusal("level.json").contains("an Ogmo Editor project or level"));
        QVERIFY(refusal("One.ldtkl").contains("one level of an LDtk project"));
        QVERIFY(refusal("main.tscn").contains("Godot"));
        QVERIFY(refusal("atlas.xml").contains("texture atlas"));
        QVERIFY(refusal("art/atlas.png").contains("a picture"));
        QVERIFY(refusal(QString::fromStdString(game.levelFile(0))).contains("open the .stride"));
    }
};

TILESTRIDE_TEST(OverwritingTest)

} // namespace tilestride::test

#include "overwriting_test.moc"
