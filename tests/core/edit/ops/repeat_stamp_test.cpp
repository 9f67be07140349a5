#include "core/edit/ops/tile_ops.h"
#include "tests/support/dice.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class RepeatStampTest : public QObject {
    Q_OBJECT

    static Stamp stampWithHoles(Dice& dice) {
        const int longest = dice.oneIn(2) ? 4 : 70;
        Stamp stamp{{dice.between(1, longest), dice.between(1, longest)}};
        stamp.layers.resize(dice.between(1, 2));
        for (StampLayer& layer : stamp.layers) {
            for (int left = stamp.size.width * stamp.size.height; left > 0; --left) {
                layer.tiles.set(dice.pointIn(Rect::at({}, stamp.size)),
                                {smallTile(dice.between(0, 7)).tile, {.vertical = dice.oneIn(2)}});
            }
        }
        return stamp;
    }

    static Cell topCellOf(const Stamp& stamp, Point offset) {
        const Point at{floorMod(offset.x, stamp.size.width), floorMod(offset.y, stamp.size.height)};
        const Cell top = stamp.layers.back().tiles.at(at);
        return top.empty() ? stamp.layers.front().tiles.at(at) : top;
    }

private slots:
    void everyCellGetsTheTileThatFallsOnIt() {
        Dice dice(1);
        const auto anyBlock = [&] {
            const Point corner = dice.pointIn({-80, -40, 100, 60});
            return Region(Rect::at(corner, {dice.between(1, 150), dice.between(1, 40)}));
        };
        for (int round = 0; round < 20; ++round) {
            const Stamp stamp = stampWithHoles(dice);
            const Region block = anyBlock();
            const Region cells = block.subtracted(anyBlock());
            const Point anchor = dice.pointIn({-100, -100, 200, 200});
            TileGrid expected;
            std::vector<Point> covered;
            cells.forEachCell([&](Point at) {
                if (const Cell cell = topCellOf(stamp, at - anchor); !cell.empty()) {
                    expected.set(at, cell);
                    covered.push_back(at);
                }
            });
            const TilePatch patch = repeatStamp(stamp, cells, anchor);
            QVERIFY(patch.tiles == expected);
            QVERIFY(patch.cells == Region::fromCells(covered));
        }
    }
};

TILESTRIDE_TEST(RepeatStampTest)

} // namespace tilestride::test

#include "repeat_stamp_test.moc"
