#include "core/edit/ops/project_ops.h"
#include "core/io/formats/formats.h"
#include "core/model/built_in_prefabs.h"
#include "tests/cli/program.h"
#include "tests/support/course.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilestride::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static QJsonDocument info(const ScratchFolder& folder, const QStringList& arguments) {
        return QJsonDocument::fromJson(
            runProgram(folder, QStringList{"info"} + arguments).output.toUtf8());
    }

private slots:
    void helpAndVersionGoToStandardOutput() {
        const ScratchFolder folder;
        const ProgramRun help = runProgram(folder, {"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("render") && help.output.contains(".tmx"));
        QVERIFY(help.output.contains("  tiled-project Tiled"));
        QVERIFY(runProgram(folder, {"play", "--help"}).output.contains("--expect-win"));
        QVERIFY(runProgram(folder, {"--version"}).output.startsWith("Tilestride "));
    }

    void infoListsLevelsAndClips() {
        const ScratchFolder folder;
        writeCourse(folder);
        const QJsonDocument said = info(folder, {"map.tmx"});
        const QJsonValue level = said["levels"][0];
        QCOMPARE(level["name"].toString(), "map");
        QCOMPARE(level["mode"].toString(), "platformer");
        QCOMPARE(QSize(level["width"].toInt(), level["height"].toInt()), QSize(6, 3));
        QCOMPARE(level["objects"].toInt(), 2);
        QCOMPARE(said["clips"][0]["frames"].toArray(), (QJsonArray{100, 50}));
    }

    void aLevelIsChosenByNameOrNumber() {
        const ScratchFolder folder;
        IdSource ids(1);
        Project project = makeProject(ids, "Game", {4, 4}, {8, 8});
        project.levels.add(makeLevel(ids, "洞窟 2", {9, 4}, {8, 8}));
        QVERIFY(exportFile(project, folder.path("game.stride")));

        QCOMPARE(info(folder, {"game.stride"})["levels"].toArray().size(), 2);
        QCOMPARE(info(folder, {"game.stride", "--level", "洞窟 2"})["levels"][0]["width"].toInt(),
                 9);
        QCOMPARE(runProgram(folder, {"export", "game.stride", "one.json", "--level=2"}).status, 0);
        QCOMPARE(info(folder, {"one.json"})["levels"][0]["width"].toInt(), 9);
    }

    void aLevelPlaysTheSameInEveryFormat() {
        const ScratchFolder folder;
        writeCourse(folder);
        folder.write("keys", "100 R\n");
        const ProgramRun run =
            runProgram(folder, {"play", "map.tmx", "--inputs", "keys", "--expect-win"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.messages, "");
        QVERIFY(run.output.startsWith("tick,state,x,y\n1,walk,5"));
        QVERIFY(run.output.trimmed().section('\n', -1).startsWith("33,won,165"));
        for (const char* copy : {"copy.stride", "copy.json"}) {
            QCOMPARE(runProgram(folder, {"export", "map.tmx", copy}).status, 0);
            QCOMPARE(runProgram(folder, {"play", copy, "--inputs", "keys"}).output, run.output);
        }
    }

    void notWinningIsAFindingOnlyWhenAWinIsExpected() {
        const ScratchFolder folder;
        writeCourse(folder);
        folder.write("keys", "3 -\n");
        const QStringList play{"play", "map.tmx", "--inputs", "keys"};
        QCOMPARE(runProgram(folder, play).status, 0);
        QCOMPARE(runProgram(folder, play + QStringList{"--expect-win"}).status, 1);
    }

    void aSavedReplayPlaysAsItsInputsDo() {
        const ScratchFolder folder;
        Project project = flatCourse();
        placeEntity(project, builtin::goal, {300, 360, 40, 40});
        project.levels.editAt(0).replays = {
            {"Win", "5 RJ\n90 R\n"}, {"Idle", "3 -\n"}, {"Broken", "1 R\nx\n"}};
        QVERIFY(exportFile(project, folder.path("game.stride")));
        folder.write("keys", "5 RJ\n90 R\n");
        const auto play = [&](const QStringList& more) {
            return runProgram(folder, QStringList{"play", "game.stride", "--expect-win"} + more);
        };
        const ProgramRun win = play({"--replay", "Win"});
        QCOMPARE(win.status, 0);
        QCOMPARE(win.output, play({"--inputs", "keys"}).output);
        QCOMPARE(play({"--replay", "Idle"}).status, 1);
        QVERIFY(play({"--replay", "Broken"}).messages.contains("replay \"Broken\", line 2"));

        const ProgramRun missing = play({"--replay", "Lost"});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.messages.contains("no replay \"Lost\"; it has \"Win\", \"Idle\""));
        QCOMPARE(play({}).status, 2);
        QCOMPARE(play({"--replay", "Win", "--inputs", "keys"}).status, 2);
    }

    void aMissingImageIsOnlyAWarning() {
        const ScratchFolder folder;
        writeCourse(folder);
        std::filesystem::remove(folder.path("tiles.png"));
        const ProgramRun run = runProgram(folder, {"export", "map.tmx", "out.json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "");
        QVERIFY(run.messages.contains("warning") && run.messages.contains("tiles.png"));
    }

    void failuresSayWhyAndChangeNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("export map.tmx") << "OUT is required";
        QTest::newRow("export gone.tmx out.json") << "gone.tmx";
        QTest::newRow("export bad.tmx out.json") << "bad.tmx: line 2";
        QTest::newRow("export map.tmx out.json --format paper") << "paper";
        QTest::newRow("export map.tmx out.json --level 2") << "1 \"map\"";
        QTest::newRow("export map.tmx out.json extra") << "extra";
        QTest::newRow("exprot map.tmx out.json") << "not expected";
        QTest::newRow("render map.tmx out.json") << ".png";
        QTest::newRow("render map.tmx out.png --scale nan") << "--scale";
        QTest::newRow("render map.tmx out.png --scale 1000") << "too large";
        QTest::newRow("play map.tmx --inputs bad.keys") << "bad.keys: line 2";
    }
    void failuresSayWhyAndChangeNothing() {
        QFETCH(QString, words);
        const ScratchFolder folder;
        writeCourse(folder);
        folder.write("bad.tmx", "\n<map width='wide'/>");
        folder.write("bad.keys", "1 R\n2 Q\n");
        folder.write("out.json", "precious");
        folder.write("out.png", "precious");

        const ProgramRun run = runProgram(folder, QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.messages.contains(words), qPrintable(run.messages));
        QCOMPARE(folder.read("out.json"), "precious");
        QCOMPARE(folder.read("out.png"), "precious");
    }
};

TILESTRIDE_TEST(CommandsTest)

} // namespace tilestride::test

#include "commands_test.moc"
