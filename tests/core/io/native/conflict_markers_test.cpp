#include "core/io/controls/controls_toml.h"
#include "core/io/file/conflict_markers.h"
#include "core/io/formats/formats.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ConflictMarkersTest : public QObject {
    Q_OBJECT

    static std::string conflict(const std::string& end = "\n") {
        return "<<<<<<< HEAD" + end + "1," + end + "=======" + end + "2," + end + ">>>>>>> b" + end;
    }

private slots:
    void everyReaderNamesThem_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("before");
        const auto row = [](const QString& name, const QString& before) {
            QTest::newRow(qPrintable(name)) << name << before;
            QTest::newRow(qPrintable("at the start of " + name)) << name << QString();
        };
        for (const char* ending :
             {"stride", "json", "tmj", "tsj", "tj", "world", "tiled-project", "ldtk"}) {
            row(QString("a.") + ending, "{\n\"data\": [1, 2,\n");
        }
        row("a.tmx", "<map>\n<layer><data>1,2,\n");
        row("a.tsx", "<tileset>\n<tile\n");
        row("a.tx", "<template>\n\n");
        row("a.slc", "<SokobanLevels>\n");
        row("a.xml", "<?xml version=\"1.0\"?>\n");
    }
    void everyReaderNamesThem() {
        QFETCH(QString, name);
        QFETCH(QString, before);
        const ScratchFolder folder;
        for (const char* lineEnd : {"\n", "\r\n"}) {
            const auto file =
                folder.write(name.toStdString(), before.toStdString() + conflict(lineEnd));
            const auto opened = readProject(file);
            QVERIFY(!opened);
            const std::string line = "line " + std::to_string(before.count('\n') + 1);
            const Error wanted{file, line, conflictMarkerCause};
            QVERIFY2(opened.error() == wanted, opened.error().message().c_str());
        }
    }

    void controlsNameThemToo() {
        const auto controls = parseControls("[controls]\n" + conflict(), {});
        QVERIFY(!controls);
        QVERIFY(controls.error() == Error({}, "line 2", conflictMarkerCause));
    }

    void aValidFileMayHoldThemAsText() {
        const ScratchFolder folder;
        QVERIFY(readProject(
            folder.write("a.tmx", "<!--\n" + conflict() +
                                      "-->\n<map orientation='orthogonal' width='1' height='1' "
                                      "tilewidth='8' tileheight='8'/>")));
    }
};

TILESTRIDE_TEST(ConflictMarkersTest)

} // namespace tilestride::test

#include "conflict_markers_test.moc"
