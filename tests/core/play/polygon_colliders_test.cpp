#include "core/model/value.h"
#include "core/play/collider.h"
#include "tests/support/dice.h"
#include "tests/support/jagged_ring.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PolygonCollidersTest : public QObject {
    Q_OBJECT

    static std::vector<Collider> piecesOf(const Points& points) {
        return polygonColliders(points, {}, Role::Solid);
    }
    /// By the even-odd rule. Nothing, close to an edge.
    static std::optional<bool> isInside(const Points& polygon, Vec2 point) {
        bool inside = false;
        Vec2 last = polygon.back();
        for (const Vec2 corner : polygon) {
            if ((last.x < point.x) != (corner.x < point.x)) {
                const double y =
                    last.y + (corner.y - last.y) * (point.x - last.x) / (corner.x - last.x);
                if (std::abs(y - point.y) < 0.1) {
                    return std::nullopt;
                }
                inside = inside != (y < point.y);
            }
            last = corner;
        }
        return inside;
    }

private slots:
    void thePiecesCoverJustTheInside() {
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            // On a small grid, edges often cross, touch, overlap and stand upright.
            const int side = dice.pick(std::array{4, 8, 30});
            Points polygon(static_cast<std::size_t>(dice.between(3, 24)));
            std::ranges::generate(polygon,
                                  [&] { return toVec2(dice.pointIn({0, 0, side, side})); });
            const std::vector<Collider> pieces = piecesOf(polygon);
            for (int probe = 0; probe < 60; ++probe) {
                const Vec2 point =
                    toVec2(dice.pointIn({0, 0, side * 10, side * 10})) / 10 + Vec2{0.037, 0.041};
                const Box dot = Box::at(toFixed(point), {1, 1});
                const auto covering = std::ranges::count_if(
                    pieces, [&](const Collider& piece) { return piece.overlaps(dot); });
                if (const auto inside = isInside(polygon, point)) {
                    QCOMPARE(covering, *inside ? 1 : 0);
                }
            }
        }
    }

    void aCornerCutsOnlyThePiecesNextToIt() {
        for (const std::size_t corners : {100U, 3000U}) {
            const std::size_t pieces = piecesOf(jaggedRing(corners)).size();
            QVERIFY(pieces > corners / 2 && pieces < 2 * corners);
        }
    }

    void aTangleCollidesAsItsBounds() {
        Dice dice(1);
        Points tangle(600);
        std::ranges::generate(tangle, [&] { return toVec2(dice.pointIn({0, 0, 5000, 5000})); });
        const std::vector<Collider> pieces = piecesOf(tangle);
        QCOMPARE(pieces.size(), 1U);
        QVERIFY(pieces[0].box == toFixed(boundsOf(tangle)));
    }
};

TILESTRIDE_TEST(PolygonCollidersTest)

} // namespace tilestride::test

#include "polygon_colliders_test.moc"
