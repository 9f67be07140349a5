#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/fuzz/targets/packed_files.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsAccepted_data() {
        QTest::addColumn<QString>("reader");
        for (const fuzz::Target& target : fuzz::allTargets()) {
            const std::string name(target.name);
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }
    void everySeedIsAccepted() {
        QFETCH(QString, reader);
        const fuzz::Target& target = *fuzz::findTarget(reader.toStdString());
        const std::vector<std::string> seeds = target.seeds();
        QVERIFY(!seeds.empty());
        for (const std::string& seed : seeds) {
            const Result<> outcome = target.run(seed);
            QVERIFY2(outcome, outcome ? "" : (outcome.error().message() + seed).c_str());
        }
    }

    void inputsKeepToTheirFolder() {
        const ScratchFolder scratch;
        const auto unpacked = [&](const std::string& name, const std::string& text) {
            return fuzz::unpackFiles(fuzz::packFiles({{name, text}}), scratch, "a/b");
        };
        QCOMPARE(unpacked("c/d.tmx", "<x y='art/z'/>").value(), scratch.path("a/b/c/d.tmx"));
        QCOMPARE(scratch.read("a/b/c/d.tmx"), "<x y='art/z'/>");
        QVERIFY(!unpacked("../d.tmx", ""));
        QVERIFY(!unpacked("/d.tmx", ""));
        for (const char* path : {"'../x'", "'/x'", "'..\\x'", "'&#47;x'", "'.\\u002e/x'"}) {
            QVERIFY2(!unpacked("d.tmx", path), path);
        }
    }
};

TILESTRIDE_TEST(FuzzSeedsTest)

} // namespace tilestride::test

#include "fuzz_seeds_test.moc"
