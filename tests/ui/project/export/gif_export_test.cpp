#include "tests/support/test_suite.h"
#include "tests/ui/project/export/export_bench.h"

#include <QImageReader>

#include <numeric>

namespace tilestride::test {
namespace {

struct ReadGif {
    explicit ReadGif(ExportBench& bench) {
        QVERIFY(bench.gif());
        QImageReader reader(ui::toQt(bench.path("out.gif")));
        loops = reader.loopCount();
        for (QImage frame; reader.read(&frame);) {
            // Premultiplying makes all clear pixels equal.
            frames << frame.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                          .convertToFormat(QImage::Format_ARGB32);
            delays << reader.nextImageDelay();
        }
    }

    QList<QImage> frames;
    QList<int> delays;
    int loops = 0;
};

/// Frames of 4 x 4 pixels, side by side in the atlas.
std::vector<Frame> framesLasting(const QList<int>& lengths) {
    std::vector<Frame> frames;
    frames.reserve(lengths.size());
    for (int i = 0; i < lengths.size(); ++i) {
        frames.push_back(ExportBench::region({4 * (i % 14), 0, 4, 4}, lengths[i]));
    }
    return frames;
}

QList<int> gifDelaysOf(const QList<int>& lengths) {
    ExportBench bench;
    bench.addClip("run", framesLasting(lengths));
    return ReadGif(bench).delays;
}

} // namespace

class GifExportTest : public QObject {
    Q_OBJECT

private slots:
    void playsAsTheClipDoes() {
        struct Case {
            PlayDirection direction;
            int repeat;
            QList<int> order;
            int loops;
        };
        using enum PlayDirection;
        const QList<int> lengths{100, 0, 50, 200};
        for (const Case& expected :
             {Case{Forward, 0, {0, 2, 3}, -1}, Case{Forward, 1, {0, 2, 3}, 0},
              Case{Reverse, 3, {3, 2, 0}, 2}, Case{PingPong, 0, {0, 2, 3, 2}, -1},
              Case{PingPong, 1, {0, 2, 3}, 0}, Case{PingPong, 2, {0, 2, 3, 2, 0}, 0},
              Case{PingPongReverse, 3, {3, 2, 0, 2, 3, 2, 0}, 0}}) {
            ExportBench bench;
            Clip& clip = bench.addClip("run", framesLasting(lengths));
            clip.direction = expected.direction;
            clip.repeat = expected.repeat;
            const ReadGif gif(bench);
            QCOMPARE(gif.loops, expected.loops);
            QCOMPARE(gif.frames.size(), expected.order.size());
            for (int i = 0; i < gif.frames.size(); ++i) {
                QCOMPARE(gif.frames[i], bench.atlas.copy(4 * expected.order[i], 0, 4, 4));
                QCOMPARE(gif.delays[i], lengths[expected.order[i]]);
            }
        }
    }

    void framesStandOnTheirPivotsAndLeaveNothingBehind() {
        ExportBench bench;
        Frame small = ExportBench::region({21, 20, 2, 2});
        small.pivot = Vec2{-3, 0};
        bench.addClip("grow", {ExportBench::region({0, 0, 8, 6}), small});
        bench.set("scale", 3);
        const ReadGif gif(bench);
        QCOMPARE(gif.frames.size(), 2);
        QCOMPARE(gif.frames[0], bench.atlas.copy(0, 0, 8, 6).copy(0, 0, 9, 8).scaled(27, 24));
        QCOMPARE(gif.frames[1], bench.atlas.copy(21, 20, 2, 2).copy(-7, -6, 9, 8).scaled(27, 24));
    }

    void roundingDoesNotDrift() {
        for (const int length : {1, 7, 16, 33, 125}) {
            const QList<int> delays = gifDelaysOf(QList<int>(60, length));
            QCOMPARE(std::reduce(delays.begin(), delays.end()), 60 * length);
            QVERIFY(std::ranges::min(delays) >= 20);
        }
        QCOMPARE(gifDelaysOf({100, 1}), QList({80, 20}));
        QCOMPARE(gifDelaysOf({1}), QList({20}));
        const QList<int> parts = gifDelaysOf({700'000, 100});
        QCOMPARE(std::reduce(parts.begin(), parts.end()), 700'100);
    }

    void keepsUpTo255ColoursExactly() {
        ExportBench bench;
        // 319 pixels, of which 64 are clear.
        bench.addClip("full", {ExportBench::region({0, 0, 29, 11})});
        QCOMPARE(ReadGif(bench).frames.value(0), bench.atlas.copy(0, 0, 29, 11));
    }

    void keepsMoreColoursClosely() {
        ExportBench bench;
        bench.addClip("all", {ExportBench::region({0, 0, 64, 64})});
        const QImage frame = ReadGif(bench).frames.value(0);
        QCOMPARE(frame.size(), bench.atlas.size());
        for (int i = 0; i < 64 * 64; ++i) {
            const QRgb is = frame.pixel(i % 64, i / 64);
            const QRgb was = bench.atlas.pixel(i % 64, i / 64);
            QCOMPARE(qAlpha(is), qAlpha(was));
            QVERIFY(std::abs(qRed(is) - qRed(was)) <= 16 &&
                    std::abs(qGreen(is) - qGreen(was)) <= 16);
        }
    }

    void aClearFrameStaysClear() {
        ExportBench bench;
        bench.addClip("none", {ExportBench::region({0, 0, 1, 1})});
        QCOMPARE(ReadGif(bench).frames.value(0), bench.atlas.copy(0, 0, 1, 1));
    }

    void refusesWhatWouldNeverEnd() {
        ExportBench bench;
        Clip& clip = bench.addClip("sway", framesLasting({1, 1, 1}));
        clip.direction = PlayDirection::PingPong;
        clip.repeat = std::numeric_limits<int>::max();
        const Result<> result = bench.gif();
        QVERIFY(!result && result.error().cause.find("sway") != std::string::npos);
    }
};

TILESTRIDE_TEST(GifExportTest)

} // namespace tilestride::test

#include "gif_export_test.moc"
