#include "core/play/passage.h"
#include "core/play/platformer/things.h"

namespace tilestride {
namespace {

struct ThingSystem {
    Role role;
    void (*touch)(Tick&, const Collider&);
};

/// In the order in which they run. What kills comes before all that only the living can do.
constexpr std::array<ThingSystem, 7> thingSystems{{
    {Role::Coin, touchCoin},
    {Role::Hazard, touchHazard},
    {Role::Enemy, touchEnemy},
    {Role::Spring, touchSpring},
    {Role::Checkpoint, touchCheckpoint},
    {Role::Door, touchDoor},
    {Role::Goal, touchGoal},
}};

std::vector<Collider> thingsTouched(const Tick& tick) {
    const Box end = tick.box();
    // A player who wraps passes nothing on the way to the top.
    const bool isPutThere = tick.events.wrapped;
    const Passage passage =
        isPutThere ? Passage{end, end, end} : Passage{tick.start, tick.turn, end};
    const Box area = passage.bounds();
    std::vector<Collider> touched;
    tick.stage.forEachIn(area, [&](const Collider& still) {
        if (!bearsWeight(still.role) && passage.meets(still)) {
            touched.push_back(still);
        }
    });
    tick.stage.forEachMoverNear(area, [&](const Mover& mover) {
        if (std::ranges::all_of(mover.shapes(), bearsWeight, &Collider::role)) {
            return;
        }
        const std::int64_t now = tick.world.tick;
        const FixedVec offset = mover.offsetAt(now);
        const FixedVec move =
            isPutThere || mover.leapsAt(now) ? FixedVec{} : offset - mover.offsetAt(now - 1);
        for (const Collider& shape : mover.shapes()) {
            if (const Collider placed = shape.translated(offset); passage.meets(placed, move)) {
                touched.push_back(placed);
            }
        }
    });
    return touched;
}

} // namespace

void touchThings(Tick& tick) {
    const std::vector<Collider> touched = thingsTouched(tick);
    for (const ThingSystem& system : thingSystems) {
        for (const Collider& other : touched) {
            if (other.role == system.role && tick.world.fate == Fate::Alive &&
                !tick.world.hasStomped(other.entity)) {
                system.touch(tick, other);
            }
        }
    }
}

} // namespace tilestride
