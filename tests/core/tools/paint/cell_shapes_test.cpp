#include "core/tools/paint/cell_shapes.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

#include <set>

namespace tilestride::test {

class CellShapesTest : public QObject {
    Q_OBJECT

    static Region floodCellByCell(const CellGrid& grid, Point start, const Region& within) {
        std::set<Point> reached;
        std::vector<Point> open{start};
        while (!open.empty()) {
            const Point cell = open.back();
            open.pop_back();
            if (within.contains(cell) && grid.at(cell) == grid.at(start) &&
                reached.insert(cell).second) {
                for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    open.push_back(cell + step);
                }
            }
        }
        return Region::fromCells({reached.begin(), reached.end()});
    }

private slots:
    void floodAgreesWithAPlainSearch() {
        const Rect area{-20, -12, 56, 24};
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            CellGrid grid;
            Region(area).forEachCell([&](Point cell) { grid.set(cell, dice.oneIn(3) ? 1 : 0); });
            const Region within = Region(area).subtracted(Region(dice.rectIn(area)));
            const Point start = dice.pointIn(area);
            QCOMPARE(floodRegion(grid, start, within), floodCellByCell(grid, start, within));
        }
    }

    void linesHaveNoGaps() {
        Dice dice(7);
        for (int round = 0; round < 100; ++round) {
            const Point from = dice.pointIn(Rect{}.grown(50));
            const Point to = dice.pointIn(Rect{}.grown(50));
            const std::vector<Point> cells = cellsOnLine(from, to);
            QCOMPARE(cells.front(), from);
            QCOMPARE(cells.back(), to);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                const Point step = cells[index] - cells[index - 1];
                QCOMPARE(std::max(std::abs(step.x), std::abs(step.y)), 1);
            }
        }
    }
};

TILESTRIDE_TEST(CellShapesTest)

} // namespace tilestride::test

#include "cell_shapes_test.moc"
