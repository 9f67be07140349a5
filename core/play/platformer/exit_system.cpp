#include "core/play/platformer/things.h"

namespace tilestride {

void touchDoor(Tick& tick, const Collider& door) {
    tick.world.fate = Fate::Won;
    tick.events.exit = door.entity;
    tick.world.nextLevel = tick.stage.doors.at(door.entity);
}

void touchGoal(Tick& tick, const Collider& goal) {
    tick.world.fate = Fate::Won;
    tick.events.exit = goal.entity;
}

} // namespace tilestride
