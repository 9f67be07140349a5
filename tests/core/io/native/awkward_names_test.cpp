#include "core/base/text.h"
#include "core/io/file/file_names.h"
#include "core/io/native/project_files.h"
#include "core/io/output/picture_files.h"
#include "tests/support/saving.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

#include <QRegularExpression>

#include <set>

namespace tilestride::test {
namespace {

std::vector<std::string> awkwardNames() {
    const std::string longName(300, 'x');
    return {"../x",
            "..\\x",
            "/x",
            "..",
            "",
            "CON",
            "nul.txt",
            "<b>x</b>",
            "a\nb",
            "Cave",
            "cave",
            longName,
            longName + 'y',
            QString(200, QChar(0x68ee)).toStdString()};
}

/// Counts the files directly in `folder` that every system allows, and tells apart.
std::size_t portableFilesIn(const std::filesystem::path& folder) {
    const QRegularExpression refused("[<>:\"\\\\|?*\\n]|^(con|nul)\\.|^\\.");
    std::set<QString> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const QString name = QString::fromStdString(toUtf8(entry.path().filename())).toLower();
        if (entry.is_regular_file() && !name.contains(refused)) {
            names.insert(name);
        }
    }
    return names.size();
}

std::size_t entriesBelow(const std::filesystem::path& folder) {
    return static_cast<std::size_t>(
        std::distance(std::filesystem::recursive_directory_iterator(folder), {}));
}

} // namespace

class AwkwardNamesTest : public QObject {
    Q_OBJECT

private slots:
    void namesThatWindowsKeepsForItselfAreChanged() {
        QCOMPARE(portableFileName("CON"), "_CON");
        QCOMPARE(portableFileName("lpt1 .tar.gz"), "_lpt1 .tar.gz");
        QCOMPARE(portableFileName("end."), "end_");
        QCOMPARE(portableFileName("Console"), "Console");
    }

    void levelsAndPrefabsGetAFileEachAndKeepTheirNames() {
        const ScratchFolder folder;
        const auto names = awkwardNames();
        IdSource ids(3);
        Project project;
        for (const std::string& name : names) {
            project.levels.add({{ids.next<LevelId>(), name}, {}});
            project.prefabs.add({ids.next<PrefabId>(), name});
        }
        const auto file = folder.write("in/a.stride", "");
        QVERIFY(saveOver(project, file));
        QVERIFY(loadProject(file).value().project == project);
        QCOMPARE(portableFilesIn(folder.path("in/a.levels")), names.size());
        QCOMPARE(portableFilesIn(folder.path("in/a.prefabs")), names.size());
        QCOMPARE(entriesBelow(folder.path()), 4 + 2 * names.size());
    }

    void exportedPicturesGetAFileEach_data() {
        QTest::addColumn<QString>("output");
        QTest::addColumn<bool>("gather");
        QTest::addColumn<QString>("pictures");
        QTest::newRow("beside") << "map" << false << "in";
        QTest::newRow("beside a long name") << QString(240, 'm') << false << "in";
        QTest::newRow("gathered") << "map" << true << "in/map-images";
    }

    void exportedPicturesGetAFileEach() {
        QFETCH(QString, output);
        QFETCH(bool, gather);
        QFETCH(QString, pictures);
        const ScratchFolder folder;
        std::filesystem::create_directory(folder.path("in"));
        IdSource ids(3);
        Project project;
        GeneratedPictures generated;
        int width = 0;
        for (const std::string& name : awkwardNames()) {
            project.sheets.add({.id = ids.next<SheetId>(),
                                .image = generated.add(name, Bitmap::blank({++width, 1}))});
        }
        Output target(folder.path("in/" + output.toStdString() + ".json"));
        Warnings warnings;
        QVERIFY(shipPictures(project, generated,
                             ExportOptions().set(gatherImagesOption, gather ? 1 : 0), target,
                             warnings));
        QVERIFY(target.write(sourceOf("{}")) && std::filesystem::remove(target.file()));
        QCOMPARE(portableFilesIn(folder.path(pictures.toStdString())), project.sheets.size());
        QCOMPARE(entriesBelow(folder.path()), project.sheets.size() + (gather ? 2 : 1));
        for (const Tilesheet& sheet : project.sheets) {
            QCOMPARE(readBitmap(sheet.image.path).value().size, sheet.image.size);
        }
    }
};

TILESTRIDE_TEST(AwkwardNamesTest)

} // namespace tilestride::test

#include "awkward_names_test.moc"
