#include "core/model/tile_grid.h"
#include "tests/support/dice.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TileGridTest : public QObject {
    Q_OBJECT

private slots:
    void holdsWhatAMapWouldHold() {
        constexpr Rect area{-70, -40, 140, 80};
        Dice dice(2);
        TileGrid grid;
        std::map<Point, Cell> expected;
        for (int round = 0; round < 40; ++round) {
            Cell cell = dice.oneIn(3) ? Cell{} : smallTile(dice.between(0, 7));
            cell.flips.diagonal = !cell.empty() && dice.oneIn(2);
            const Region region(dice.rectIn(area));
            grid.fill(region, cell);
            region.forEachCell([&](Point at) { expected[at] = cell; });
        }
        Rect bounds;
        for (const auto& [at, cell] : expected) {
            QCOMPARE(grid.at(at), cell);
            bounds = cell.empty() ? bounds : bounds.united(Rect::at(at, {1, 1}));
        }
        QCOMPARE(grid.bounds(), bounds);
    }

    void erasedChunksCostNothing() {
        TileGrid grid;
        grid.set({-1000, 5000}, smallTile(1));
        grid.set({-1000, 5000}, {});
        QVERIFY(grid.empty());
    }

    void aCopySharesEveryChunkThatWasNotEdited() {
        TileGrid original;
        original.fill(Region(Rect{0, 0, 96, 32}), smallTile(1));
        TileGrid copy = original;
        copy.set({40, 3}, smallTile(2));

        QCOMPARE(original.at({40, 3}), smallTile(1));
        QCOMPARE(changedChunks(original, copy), (std::vector<Rect>{{32, 0, 32, 32}}));
        QVERIFY(copy.words().chunks()[0].words.sharesWith(original.words().chunks()[0].words));
    }

    void equalityIgnoresTheOrderOfPainting() {
        TileGrid a;
        TileGrid b;
        a.set({0, 0}, smallTile(1));
        a.set({1, 0}, smallTile(2));
        b.set({1, 0}, smallTile(2));
        b.set({0, 0}, smallTile(1));
        QCOMPARE(a, b);

        TileGrid sameWords;
        sameWords.set({0, 0}, smallTile(2));
        sameWords.set({1, 0}, smallTile(1));
        QVERIFY(a != sameWords);
    }
};

TILESTRIDE_TEST(TileGridTest)

} // namespace tilestride::test

#include "tile_grid_test.moc"
