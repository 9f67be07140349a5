#include "core/model/cell_blocks.h"
#include "core/model/stagger.h"
#include "core/model/tilesheet.h"
#include "tests/core/tools/lattices.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class LatticeGridTest : public QObject {
    Q_OBJECT

    static constexpr Rect around{-40, -40, 80, 80};

    static void forRandomGrids(const std::function<void(const Grid&, Dice&)>& check) {
        Dice dice(7);
        for (const Lattice& lattice : allLattices()) {
            for (int round = 0; round < 40 && !QTest::currentTestFailed(); ++round) {
                const Size size{dice.between(8, 70), dice.between(8, 70)};
                check({size, toVec2(dice.pointIn(around)), lattice}, dice);
            }
        }
    }

private slots:
    void aCellIsFoundRightUpToItsCorners() {
        forRandomGrids([](const Grid& grid, Dice& dice) {
            const Point cell = dice.pointIn(around);
            const Vec2 middle = grid.boundsOf(cell).center();
            QCOMPARE(grid.cellAt(middle), cell);
            for (const Vec2 corner : grid.outlineOf(cell)) {
                QCOMPARE(grid.cellAt(middle + (corner - middle) * 0.98), cell);
            }
        });
    }

    void blocksAndBoxesCoverEachOther() {
        forRandomGrids([](const Grid& grid, Dice& dice) {
            const Rect pixels = dice.rectIn(around.grown(200));
            for (const Point pixel : {pixels.origin(), dice.pointIn(pixels),
                                      Point{pixels.right() - 1, pixels.bottom() - 1}}) {
                QVERIFY(grid.cellsIn(toRectF(pixels))
                            .contains(grid.cellAt(toVec2(pixel) + Vec2{0.4, 0.5})));
            }
            const Rect cells = dice.rectIn({-4, -4, 8, 8});
            RectF all = grid.boundsOf(cells.origin());
            Region(cells).forEachCell([&](Point cell) { all = all.united(grid.boundsOf(cell)); });
            QCOMPARE(grid.boundsOf(cells), all);
        });
    }

    void neighboursShareOneEdge() {
        forRandomGrids([](const Grid& grid, Dice& dice) {
            const Point cell = dice.pointIn(around);
            const std::vector<Point> neighbours = neighboursOf(grid.lattice, cell);
            QCOMPARE(neighbours.size(), grid.outlineOf(cell).size());
            for (const Point other : neighbours) {
                QCOMPARE(edgesAround(grid, Region::fromCells({cell, other})).size() + 2,
                         2 * neighbours.size() -
                             (other.y == cell.y && !isStaggered(grid.lattice) ? 2 : 0));
            }
        });
    }

    void theGroundPlaneIsProjectedOntoTheCells() {
        const Grid grid{{64, 32}, {}, {Orientation::Isometric}};
        QCOMPARE(grid.projection().map({3 * 32, 32}), grid.outlineOf({3, 1}).front());
        QCOMPARE(grid.boundsOf(Rect{0, 0, 3, 2}), (RectF{-32, 0, 160, 80}));
    }

    void tilesAreFittedAndTurned() {
        const RectF cell{0, 0, 20, 20};
        const RectF picture{0, 0, 40, 20};
        QCOMPARE(tilePlacement(cell, {40, 20}, {}, {}, TileFit::Stretch).mapBounds(picture), cell);
        QCOMPARE(tilePlacement(cell, {40, 20}, {}, {}, TileFit::Contain).mapBounds(picture),
                 (RectF{0, 5, 20, 10}));
        const Transform turned =
            tilePlacement(cell, {20, 20}, {}, {.diagonal = true, .hexagonal = true},
                          TileFit::Natural, Orientation::Hexagonal);
        QCOMPARE(turned.map({}), (Vec2{20, 20}));
    }
};

TILESTRIDE_TEST(LatticeGridTest)

} // namespace tilestride::test

#include "lattice_grid_test.moc"
