#include "tests/cli/program.h"
#include "tests/support/test_suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

namespace tilestride::test {

class ExportClipsTest : public QObject {
    Q_OBJECT

    static QByteArray bytes(const ScratchFolder& folder, std::string_view name) {
        return QByteArray::fromStdString(folder.read(name));
    }

private slots:
    void writesAGif() {
        const ScratchFolder folder;
        writeCourse(folder);
        QCOMPARE(
            runProgram(folder, {"export", "--clip", "1", "map.tmx", "a.GIF", "--scale=2"}).status,
            0);
        const QImage first = QImage::fromData(bytes(folder, "a.GIF"), "GIF");
        QCOMPARE(first.size(), QSize(80, 80));
        QCOMPARE(first.pixelColor(40, 40), QColor(Qt::red));
    }

    void writesASheetByEitherName() {
        for (const QString name : {"a.json", "a.png"}) {
            const ScratchFolder folder;
            writeCourse(folder);
            QCOMPARE(
                runProgram(folder, {"export", "map.tmx", name, "--format=sheet", "--padding=0"})
                    .status,
                0);
            const auto json = QJsonDocument::fromJson(bytes(folder, "a.json"));
            QCOMPARE(json["meta"]["image"], "a.png");
            QCOMPARE(json["meta"]["frameTags"].toArray().size(), 1);
            const QJsonValue second = json["frames"]["1"]["frame"];
            const QImage sheet = QImage::fromData(bytes(folder, "a.png"));
            QCOMPARE(sheet.pixelColor(second["x"].toInt(), second["y"].toInt()), QColor(Qt::blue));
        }
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("map.tmx a.gif --clip run") << "there is no clip \"run\"; it has 1";
        QTest::newRow("map.tmx a.gif --scale 1.5") << "whole number";
        QTest::newRow("map.tmx a.gif --padding 1") << "--format sheet";
        QTest::newRow("map.tmx a.gif --level 1") << "--level";
        QTest::newRow("map.tmx a.json --clip 1") << "--format sheet";
        QTest::newRow("map.tmx tiles.json --format sheet") << "tiles.png: it is part of";
        QTest::newRow("game.json game.png --format sheet") << "game.json: it is part of";
        QTest::newRow("map.tmx gone/a.gif") << "folder does not exist";
    }
    void saysWhatIsWrong() {
        QFETCH(const QString, words);
        const ScratchFolder folder;
        writeCourse(folder);
        QCOMPARE(runProgram(folder, {"export", "map.tmx", "game.json"}).status, 0);
        const ProgramRun run =
            runProgram(folder, QStringList{"export"} + QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(words), qPrintable(run.messages));
    }
};

TILESTRIDE_TEST(ExportClipsTest)

} // namespace tilestride::test

#include "export_clips_test.moc"
