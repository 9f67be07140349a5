#include "tests/cli/program.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tilestride::test {

class SolveCommandTest : public QObject {
    Q_OBJECT

private slots:
    void printsALineForEachLevel() {
        const ScratchFolder folder;
        folder.write("pack.sok", "Easy\n\n######\n#@ $.#\n######\n\n"
                                 "Stuck\n\n#####\n#.@$#\n#####\n");
        const QString easy = R"({"level":"Easy","verdict":"beatable","solution":"rR"})";
        const QString stuck = R"({"level":"Stuck","verdict":"impossible","solution":null})";

        const ProgramRun all = runProgram(folder, {"solve", "pack.sok"});
        QCOMPARE(all.output, easy + '\n' + stuck + '\n');
        QCOMPARE(all.status, 1);
        const ProgramRun one = runProgram(folder, {"solve", "pack.sok", "--level", "1"});
        QCOMPARE(one.output, easy + '\n');
        QCOMPARE(one.status, 0);
        QCOMPARE(runProgram(folder, {"solve", "pack.sok", "--time-limit", "soon"}).status, 2);
    }

    void theSolutionOfAPlatformerLevelWins() {
        const ScratchFolder folder;
        writeCourse(folder);
        const ProgramRun run = runProgram(folder, {"solve", "map.tmx"});
        QCOMPARE(run.status, 0);
        const QJsonObject line = QJsonDocument::fromJson(run.output.toUtf8()).object();
        QCOMPARE(line["verdict"].toString(), "beatable");
        folder.write("run.txt", line["solution"].toString().toStdString());
        QCOMPARE(
            runProgram(folder, {"play", "map.tmx", "--inputs", "run.txt", "--expect-win"}).status,
            0);
    }

    void aLevelThatCannotBePlayedIsUnknown() {
        const ScratchFolder folder;
        folder.write("map.tmx", "<map width='6' height='3' tilewidth='40' tileheight='40'/>");
        const ProgramRun run = runProgram(folder, {"solve", "map.tmx"});
        QVERIFY(run.output.contains(R"("verdict":"unknown")"));
        QVERIFY(run.messages.contains("no player spawn"));
        QCOMPARE(run.status, 1);
    }
};

TILESTRIDE_TEST(SolveCommandTest)

} // namespace tilestride::test

#include "solve_command_test.moc"
