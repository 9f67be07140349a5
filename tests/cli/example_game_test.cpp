#include "core/io/formats/formats.h"
#include "tests/cli/program.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ExampleGameTest : public QObject {
    Q_OBJECT

private slots:
    void replayGivesTheEditorsTrace() {
        const auto meadow = sourcePath("resources/samples/meadow/meadow.stride");
        const auto opened = openFile(meadow);
        QVERIFY(opened);
        const QString project = QString::fromStdString(meadow.string());
        int number = 0;
        for (const Level& level : opened->project.levels) {
            const ScratchFolder folder;
            const QString chosen = QString::number(++number);
            folder.write("run.txt", level.replays.at(0).inputs);
            QCOMPARE(runProgram(folder, {"export", project, "game.json", "--level", chosen}).status,
                     0);
            const ProgramRun editor =
                runProgram(folder, {"play", project, "--level", chosen, "--inputs", "run.txt"});
            const ProgramRun game = runExampleGame(folder, {"game.json", "run.txt", "100"});
            QCOMPARE(game.status, 0);
            QVERIFY(game.output.contains(",won,"));
            QCOMPARE(game.output, editor.output);
        }
        QCOMPARE(number, 3);
    }

    void namesAFileThatItCannotRead() {
        const ProgramRun game = runExampleGame(ScratchFolder(), {"nowhere.json"});
        QCOMPARE(game.status, 2);
        QVERIFY(game.messages.contains("nowhere.json"));
    }
};

TILESTRIDE_TEST(ExampleGameTest)

} // namespace tilestride::test

#include "example_game_test.moc"
