#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/formats/formats.h"
#include "tests/core/io/native/full_project.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStringEncoder>

#include <clocale>

namespace tilestride::test {
namespace {

std::string savedAs(QString text, QStringConverter::Encoding encoding, bool withMark) {
    QStringEncoder encoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                              : QStringConverter::Flag::Default);
    return QByteArray(encoder(text.replace("\n", "\r\n"))).toStdString();
}

std::vector<const Format*> formatsOfLevels() {
    std::vector<const Format*> formats = builtInFormats().writable();
    std::erase_if(formats, [](const Format* format) {
        return format->name == "xsb" || format->name == "sok";
    });
    return formats;
}

} // namespace

class AsPeopleSaveTest : public QObject {
    Q_OBJECT

private slots:
    void aPathFindsItsFileInAnyLetterCase() {
        const ScratchFolder folder;
        const auto image = folder.write("My Art/タイル Set.PNG", "");
        QCOMPARE(resolvePath(folder.path("maps"), "..\\my art\\タイル set.png"), image);
        QCOMPARE(resolvePath(folder.path(), "my art/gone.png"), folder.path("my art/gone.png"));
        const auto exact = folder.write("My Art/タイル set.png", "");
        QCOMPARE(resolvePath(folder.path(), "My Art/タイル set.png"), exact);
    }

    void marksLineEndsAndEncodingsChangeNothing() {
        const ScratchFolder folder;
        Project project = fullProject(folder.path());
        project.levels.editAt(0).properties.set("題", {std::string("é 森 🌲")});
        for (const Format* format : formatsOfLevels()) {
            const std::string name =
                "森の 地図" +
                QByteArrayView(format->endings[0]).toByteArray().toUpper().toStdString();
            QVERIFY(exportFile(project, folder.path(name)));
            const Project clean = openFile(folder.path(name)).value().project;
            const QString text = QString::fromStdString(folder.read(name));
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                for (const bool withMark : {true, encoding != QStringConverter::Utf8}) {
                    const auto opened =
                        openFile(folder.write(name, savedAs(text, encoding, withMark)));
                    QVERIFY2(opened, opened ? "" : opened.error().message().c_str());
                    QVERIFY2(opened->project == clean, name.c_str());
                }
            }
        }
    }

    void contentTellsWhatASharedEndingCannot() {
        const ScratchFolder folder;
        for (const Format* format : formatsOfLevels()) {
            for (const char* name : {"a.json", "a.backup"}) {
                if (!format->marks.empty()) {
                    QVERIFY(exportFile(fullProject(folder.path()), folder.path(name),
                                       {std::string(format->name)}));
                    QCOMPARE(builtInFormats().readerFor(folder.path(name)).value()->name,
                             format->name);
                }
            }
        }
        const auto puzzles = folder.write("a.xml", "<?xml?><!-- <map> --><SokobanLevels/>");
        QCOMPARE(builtInFormats().readerFor(puzzles).value()->name, "slc");
        QVERIFY(!openFile(folder.write("a.json", "{\"a\": {\"format\": \"tilestride-game\"}}")));
        QCOMPARE(openFile(folder.write("a.json", "{\n?")).error().place, "line 2");
    }

    void aDecimalCommaChangesNothing() {
        const ScratchFolder folder;
        const auto writeAndRead = [&] {
            std::vector<std::pair<std::string, Project>> results;
            for (const Format* format : formatsOfLevels()) {
                const std::string name = "a" + std::string(format->endings[0]);
                Project project = fullProject(folder.path());
                project.levels.removeIf([](const Level& level) { return level.layers.empty(); });
                exportFile(project, folder.path(name)).value();
                results.emplace_back(folder.read(name),
                                     openFile(folder.path(name)).value().project);
            }
            return results;
        };
        const auto withPoint = writeAndRead();

        // Few machines have such a locale ready, so the test compiles its own.
        QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1",
                                        QString::fromStdString(toUtf8(folder.path("de_DE")))});
        const std::string before = std::setlocale(LC_NUMERIC, nullptr);
        const auto restore = qScopeGuard([&] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_NUMERIC, before.c_str());
        });
        qputenv("LOCPATH", toUtf8(folder.path()).c_str());
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE"));
        QCOMPARE(std::to_string(0.5), "0,500000");
        QVERIFY(writeAndRead() == withPoint);
    }
};

TILESTRIDE_TEST(AsPeopleSaveTest)

} // namespace tilestride::test

#include "as_people_save_test.moc"
