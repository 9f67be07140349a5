#include "tests/cli/program.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/test_suite.h"

#include <QImage>

namespace tilestride::test {

class RenderCommandTest : public QObject {
    Q_OBJECT

    static QImage render(const QStringList& options, const std::string& moreLayers = {}) {
        const ScratchFolder folder;
        writeCourse(folder, moreLayers);
        runProgram(folder, QStringList{"render", "map.tmx", "out.png"} + options);
        return QImage::fromData(QByteArray::fromStdString(folder.read("out.png")));
    }

private slots:
    void drawsTheLevelOnATransparentGround() {
        const QImage image = render({});
        QCOMPARE(image.size(), QSize(240, 120));
        QCOMPARE(image.pixelColor(100, 20).alpha(), 0);
        QCOMPARE(image.pixelColor(39, 100), QColor(Qt::red));
        QCOMPARE(image.pixelColor(40, 100), QColor(Qt::blue));
        QVERIFY(image.pixelColor(220, 60).alpha() > 0);
        QCOMPARE(render({"--no-objects"}).pixelColor(220, 60).alpha(), 0);
    }

    void aSpriteGivesOneFrameAtCanvasSize() {
        const ScratchFolder folder;
        folder.write("hero.ase", ase::animation({10, 20}, {}));
        const auto frame = [&](const QString& number) {
            return runProgram(folder, {"render", "hero.ase", "out.png", "--frame", number});
        };
        QCOMPARE(frame("0").status, 0);
        QVERIFY(frame("2").messages.contains("0 to 1"));
        const QImage image = QImage::fromData(QByteArray::fromStdString(folder.read("out.png")));
        QCOMPARE(image.size(), QSize(8, 8));
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::red));
    }

    void timeChoosesTheFrame() {
        QCOMPARE(render({"--time", "0120"}).pixelColor(20, 100), QColor(Qt::blue));
    }

    void scaleAndSizeSetThePicturesSize() {
        QCOMPARE(render({"--scale", "1.5"}).size(), QSize(360, 180));
        QCOMPARE(render({"--size", "80"}).size(), QSize(80, 40));
        QCOMPARE(render({"--size", "1000"}).size(), QSize(240, 120));
    }

    void theFrameHoldsLayerOffsets() {
        const std::string shifted = "<objectgroup offsetx='-4.5' offsety='7'/>";
        const QImage image = render({}, shifted);
        QCOMPARE(image.size(), QSize(245, 127));
        QCOMPARE(image.pixelColor(44, 100), QColor(Qt::red));
        QCOMPARE(render({"--no-objects"}, shifted).size(), QSize(240, 120));
    }

    void textNeedsNoDisplay() {
        const QImage image = render({}, R"(<objectgroup><object x='60' width='99' height='30'>
            <text>Hello</text></object></objectgroup>)");
        QCOMPARE(image.size(), QSize(240, 120));
        QVERIFY(image != render({}));
    }

    void aBrokenImageIsNamed() {
        const ScratchFolder folder;
        writeCourse(folder);
        folder.write("tiles.png", "not a picture");
        const ProgramRun run = runProgram(folder, {"render", "map.tmx", "out.png"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.messages.count("tiles.png"), 1);
    }
};

TILESTRIDE_TEST(RenderCommandTest)

} // namespace tilestride::test

#include "render_command_test.moc"
