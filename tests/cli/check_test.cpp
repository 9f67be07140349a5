#include "core/edit/ops/replay_ops.h"
#include "core/model/built_in_prefabs.h"
#include "tests/cli/program.h"
#include "tests/support/course.h"
#include "tests/support/paths.h"
#include "tests/support/saving.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tilestride::test {

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void theSamplesAreClean() {
        for (const char* sample : {"meadow/meadow.stride", "crates/crates.stride"}) {
            const auto file = sourcePath("resources/samples") / sample;
            const ProgramRun run = runProgram(ScratchFolder(), {"check", file.c_str()});
            QCOMPARE(run.output + run.messages, "");
            QCOMPARE(run.status, 0);
        }
    }

    void aLevelThatCannotBeReadIsAnError() {
        const ScratchFolder folder;
        QVERIFY(saveOver(Project{}, folder.path("game.stride")));
        folder.write("game.levels/cave.json", "{\n<<<<<<< HEAD\n");
        const ProgramRun run = runProgram(folder, {"check", "game.stride"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.contains(
                     "\"cave.json\" cannot be read: line 2: this is a merge conflict marker"),
                 qPrintable(run.output));
        QVERIFY(run.output.endsWith("[unreadable-file]\n"));
    }

    void onlyAnErrorIsAFinding() {
        const ScratchFolder folder;
        Project project = flatCourse();
        placeEntity(project, builtin::goal, {600, 360, 40, 40});
        Level& level = project.levels.editAt(0);
        level.name = "Two\nlines";
        addReplay(project, level, "Win", "200 R\n");
        QVERIFY(saveOver(project, folder.path("game.stride")));
        const ProgramRun warned = runProgram(folder, {"check", "game.stride"});
        QCOMPARE(warned.status, 0);
        QVERIFY(warned.output.endsWith("[missing-image]\n"));

        placeEntity(project, builtin::block, {140, 0, 40, 400});
        QVERIFY(saveOver(project, folder.path("game.stride")));
        const ProgramRun text = runProgram(folder, {"check", "game.stride", "--time-limit", "100"});
        QCOMPARE(text.status, 1);
        QCOMPARE(text.output.split('\n').mid(1),
                 (QStringList{"game.stride: error: level \"Two lines\", replay \"Win\": The replay "
                              "no longer wins: it leaves its path at tick 1 [replay-loses]",
                              "game.stride: error: level \"Two lines\": The level is impossible: "
                              "no run wins [impossible]",
                              ""}));

        const ProgramRun json =
            runProgram(folder, {"check", "game.stride", "--json", "--level", "1"});
        QCOMPARE(json.status, 1);
        const QJsonObject replay =
            QJsonDocument::fromJson(json.output.split('\n').value(1).toUtf8()).object();
        QCOMPARE(replay["code"].toString(), "replay-loses");
        QCOMPARE(replay["level"].toString(), "Two\nlines");
        QCOMPARE(replay["tick"].toInt(), 1);

        QCOMPARE(runProgram(folder, {"check", "game.stride", "--level", "2"}).status, 2);
        QCOMPARE(runProgram(folder, {"check", "absent.stride"}).status, 2);
    }
};

TILESTRIDE_TEST(CheckTest)

} // namespace tilestride::test

#include "check_test.moc"
