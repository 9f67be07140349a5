#include "core/base/region.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class RegionTest : public QObject {
    Q_OBJECT

private slots:
    void joinsSpansThatTouch() {
        const Region region(std::vector<Span>{{0, 3, 5}, {0, 0, 3}, {1, 4, 4}});
        QCOMPARE(region, Region(Rect{0, 0, 5, 1}));
        QCOMPARE(region.area(), 5);
    }

    void setOperationsAgreeWithTheirCells() {
        constexpr Rect area{-8, -8, 16, 16};
        Dice dice(1);
        const auto randomRegion = [&] {
            Region region;
            for (int count = dice.between(0, 5); count > 0; --count) {
                region = region.united(Region(dice.rectIn(area)));
            }
            return region;
        };
        for (int round = 0; round < 200; ++round) {
            const Region a = randomRegion();
            const Region b = randomRegion();
            const auto where = [&](auto rule) {
                std::vector<Point> cells;
                Region(area).forEachCell([&](Point cell) {
                    if (rule(a.contains(cell), b.contains(cell))) {
                        cells.push_back(cell);
                    }
                });
                return Region::fromCells(cells);
            };
            QCOMPARE(a.united(b), where(std::logical_or<>()));
            QCOMPARE(a.intersected(b), where(std::logical_and<>()));
            QCOMPARE(a.subtracted(b), where([](bool inA, bool inB) { return inA && !inB; }));
        }
    }
};

TILESTRIDE_TEST(RegionTest)

} // namespace tilestride::test

#include "region_test.moc"
