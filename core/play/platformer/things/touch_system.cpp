#include "core/play/platformer/things/things.h"

#include <bitset>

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

} // namespace

void touchThings(Tick& tick) {
    const Box box = tick.box();
    // Most ticks touch nothing, and then this is the only search.
    std::bitset<32> touched;
    tick.moment().forEachIn(
        box, [&](const Collider& other) { touched.set(static_cast<std::size_t>(other.role)); });

    for (const ThingSystem& system : thingSystems) {
        if (!touched.test(static_cast<std::size_t>(system.role))) {
            continue;
        }
        tick.moment().forEachIn(box, [&](const Collider& other) {
            if (other.role == system.role && tick.world.fate == Fate::Alive &&
                !tick.world.hasStomped(other.entity)) {
                system.touch(tick, other);
            }
        });
    }
}

} // namespace tilestride
