#include "tests/cli/program.h"
#include "tests/support/test_suite.h"

#include <QImage>

namespace tilestride::test {

class GrownAtlasTest : public QObject {
    Q_OBJECT

private slots:
    void exportAndRenderSeeTheImagesRealSize() {
        const ScratchFolder folder;
        writeCourse(folder);
        QCOMPARE(runProgram(folder, {"export", "map.tmx", "game.stride"}).status, 0);
        const auto rendered = [&] {
            runProgram(folder, {"render", "game.stride", "out.png"});
            return QImage::fromData(QByteArray::fromStdString(folder.read("out.png")));
        };
        const QImage before = rendered();
        QVERIFY(!before.isNull());

        const QString atlas = QString::fromStdString(folder.path("tiles.png").string());
        QVERIFY(QImage(atlas).copy(0, 0, 7 * 40, 3 * 40).save(atlas));
        QCOMPARE(rendered(), before);
        QCOMPARE(runProgram(folder, {"export", "game.stride", "game.json"}).status, 0);
        const std::string exported = folder.read("game.json");
        QVERIFY(QString::fromStdString(exported).remove(' ').contains("\"tileCount\":21"));
    }
};

TILESTRIDE_TEST(GrownAtlasTest)

} // namespace tilestride::test

#include "grown_atlas_test.moc"
