#include "tests/cli/program.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PuzzleCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aCollectionIsListedAndPlayed() {
        const ScratchFolder folder;
        folder.write("pack.txt", "A\n6#|#@-$.#|6#\nSolution\nrR\n\nB\n#####\n#@?$.#\n#####\n");
        const ProgramRun info = runProgram(folder, {"info", "pack.txt"});
        QCOMPARE(info.status, 0);
        QVERIFY(info.output.contains("\"mode\": \"sokoban\""));
        QVERIFY(info.messages.contains("pack.txt: line 7"));

        const ProgramRun replay = runProgram(folder, {"play", "pack.txt", "--replay", "Solution",
                                                      "--expect-win", "--skip-unreadable"});
        QCOMPARE(replay.status, 0);
        QCOMPARE(replay.output, "step,state,x,y\n1,walk,2,1\n2,won,3,1\n");

        const QStringList play{"play",  "pack.txt",     "--inputs",
                               "moves", "--expect-win", "--skip-unreadable"};
        folder.write("moves", "r");
        QCOMPARE(runProgram(folder, play).status, 1);
        folder.write("moves", "r\n30 RJ");
        const ProgramRun refused = runProgram(folder, play);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.messages.contains("moves: line 2"));
    }
};

TILESTRIDE_TEST(PuzzleCommandsTest)

} // namespace tilestride::test

#include "puzzle_commands_test.moc"
