#include "core/edit/slicing/slicing_guess.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class SlicingGuessTest : public QObject {
    Q_OBJECT

    /// Speckled tiles of random colours, each `padding` short of its edges, on `ground`.
    static Slicing guessFor(const Slicing& truth, Size grid, std::uint32_t ground,
                            int padding = 0) {
        const Rect all = truth.pixelsOf(Rect::at({}, grid));
        const Size size{all.right() + truth.margin, all.bottom() + truth.margin};
        std::vector pixels(static_cast<std::size_t>(size.width) * size.height, ground);
        Dice dice(7);
        Region(Rect::at({}, grid)).forEachCell([&](TileKey key) {
            const std::uint32_t color = 0xff000000U | (dice.between(0, 0xffffff) & 0xf0f0f0);
            const int inset = padding > 0 ? dice.between(1, padding) : 0;
            Region(truth.pixelsOf(Rect::at(key, {1, 1})).grown(-inset)).forEachCell([&](Point at) {
                pixels[at.y * size.width + at.x] = color + dice.between(0, 15);
            });
        });
        return guessSlicing({size, pixels});
    }

private slots:
    void findsSizeMarginAndSpacing() {
        for (const int side : {8, 16, 20, 24, 32, 64}) {
            for (const Point gutters : {Point{0, 0}, {0, 1}, {1, 1}, {1, 2}, {4, 2}}) {
                for (const std::uint32_t ground : {0U, 0xffff00ffU}) {
                    const Slicing truth{{side, side}, gutters.x, gutters.y};
                    QVERIFY2(
                        guessFor(truth, {7, 5}, ground) == truth,
                        qPrintable(QString("%1 %2 %3").arg(side).arg(gutters.x).arg(gutters.y)));
                }
            }
        }
    }

    void findsOblongTilesAndSingleStrips() {
        QCOMPARE(guessFor({{16, 32}}, {6, 5}, 0), (Slicing{{16, 32}}));
        QCOMPARE(guessFor({{32, 32}}, {6, 1}, 0), (Slicing{{32, 32}}));
    }

    void theRoomAroundSpritesIsNotSpacing() {
        QCOMPARE(guessFor({{32, 32}}, {6, 4}, 0, 6), (Slicing{{32, 32}}));
    }

    void anyImageGivesATile() {
        for (const Size size : {Size{1, 1}, {3, 200}, {9, 9}, {200, 2}, {64, 64}}) {
            const std::vector<std::uint32_t> blank(static_cast<std::size_t>(size.width) *
                                                   size.height);
            QVERIFY(!guessSlicing({size, blank}).gridIn(size).empty());
        }
    }
};

TILESTRIDE_TEST(SlicingGuessTest)

} // namespace tilestride::test

#include "slicing_guess_test.moc"
