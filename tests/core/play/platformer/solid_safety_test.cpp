#include "tests/core/play/platformer/course_parts.h"
#include "tests/core/play/platformer/random_room.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class SolidSafetyTest : public QObject {
    Q_OBJECT

    static std::vector<bool> sidesOf(const RandomRoom& room, const RectF& box, std::int64_t tick) {
        std::vector<bool> sides;
        for (const KnownSolid& barrier : room.barriers) {
            const Points corners = barrier.cornersAt(tick);
            const Vec2 side = corners[1] - corners[0];
            const Vec2 toBox = box.center() - corners[0];
            sides.push_back(side.x * toBox.y > side.y * toBox.x);
        }
        return sides;
    }

    static Actions changed(Actions held, Dice& dice) {
        Actions next;
        for (const Action action : {Action::Left, Action::Right, Action::Jump, Action::Down}) {
            if (held.has(action) != dice.oneIn(12)) {
                next.add(action);
            }
        }
        return next;
    }

private slots:
    void theLivingPlayerIsNeverInASolidNorPastOne() {
        int living = 0;
        int crushes = 0;
        int onSlopes = 0;
        for (int seed = 0; seed < 80; ++seed) {
            Dice dice(static_cast<std::uint64_t>(seed));
            const RandomRoom room(dice);
            Run run(room.project);
            Actions held;
            for (int tick = 1; tick <= 300; ++tick) {
                const Box last = playerBox(run.stage, run.world);
                held = changed(held, dice);
                const StepEvents events = run.hold(held);
                crushes += events.crushed ? 1 : 0;
                if (run.world.fate != Fate::Alive) {
                    continue;
                }
                ++living;
                onSlopes += events.contacts.ground && events.contacts.ground->isSlope() ? 1 : 0;
                const RectF from = toPixels(events.respawned ? run.stage.spawn : last);
                const RectF box = toPixels(playerBox(run.stage, run.world));
                const auto where = [&] {
                    return QStringLiteral("seed %1, tick %2").arg(seed).arg(tick).toUtf8();
                };
                QVERIFY2(std::ranges::none_of(
                             room.solids,
                             [&](const KnownSolid& solid) { return solid.overlaps(box, tick); }),
                         where());
                QVERIFY2(sidesOf(room, from, tick - 1) == sidesOf(room, box, tick), where());
            }
        }
        // Or the rooms would prove little.
        QVERIFY(living > 15'000 && crushes > 30 && onSlopes > 1500);
    }

    void theIndexFindsWhatASearchOfAllFinds() {
        Dice dice(3);
        const auto anyBox = [&dice] {
            const Point corner = dice.pointIn({-500, -500, 1000, 1000});
            const int side = dice.oneIn(20) ? 1500 : 40;
            return Box::at({corner.x, corner.y}, {dice.between(0, side), dice.between(0, side)});
        };
        std::vector<Box> boxes(2000);
        std::ranges::generate(boxes, anyBox);
        const BoxIndex index(boxes);
        for (int i = 0; i < 200; ++i) {
            const Box area = anyBox();
            std::vector<int> visits(boxes.size());
            index.forEachIn(area, [&](std::size_t found) { ++visits[found]; });
            QVERIFY(std::ranges::equal(visits, boxes, {}, {},
                                       [&](const Box& box) { return box.overlaps(area) ? 1 : 0; }));
        }
    }
};

TILESTRIDE_TEST(SolidSafetyTest)

} // namespace tilestride::test

#include "solid_safety_test.moc"
