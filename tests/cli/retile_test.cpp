#include "tests/cli/program.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class RetileTest : public QObject {
    Q_OBJECT

private slots:
    void runsTheRulesOverWhatWasStored() {
        const ScratchFolder folder;
        const QString pit =
            QString::fromStdString(sourcePath("tests/fixtures/ldtk/rules.ldtk").string());
        QCOMPARE(runProgram(folder, {"export", pit, "stored.tmx"}).status, 0);
        QCOMPARE(runProgram(folder, {"retile", pit, "retiled.tmx"}).status, 0);
        QVERIFY(folder.read("stored.tmx").find(R"(opacity="0.25")") != std::string::npos);
        QVERIFY(folder.read("retiled.tmx").find(R"(opacity="0.25")") == std::string::npos);
        QVERIFY(folder.read("retiled.tmx").find("3,0,0,0,0,0,0,4") != std::string::npos);
    }

    void refusesRulesThatIncludeThemselvesAndWritesNothing() {
        const ScratchFolder folder;
        writeCourse(folder);
        folder.write("rules.txt", "./rules.txt\n");
        const ProgramRun run = runProgram(folder, {"retile", "map.tmx", "out.tmx"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains("line 1") &&
                     run.messages.contains("rules.txt includes itself"),
                 qPrintable(run.messages));
        QVERIFY(!std::filesystem::exists(folder.path("out.tmx")));
    }
};

TILESTRIDE_TEST(RetileTest)

} // namespace tilestride::test

#include "retile_test.moc"
