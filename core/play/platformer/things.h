#pragma once

#include "core/play/platformer/systems.h"

/// What each component does to a living player who touches it.
namespace tilestride {

void touchCoin(Tick& tick, const Collider& coin);
void touchHazard(Tick& tick, const Collider& hazard);
/// Is stomped by a player who falls on it from above, and otherwise kills.
void touchEnemy(Tick& tick, const Collider& enemy);
/// Throws a player who is not rising already.
void touchSpring(Tick& tick, const Collider& spring);
void touchCheckpoint(Tick& tick, const Collider& checkpoint);
void touchDoor(Tick& tick, const Collider& door);
void touchGoal(Tick& tick, const Collider& goal);

/// Adds to a sorted list, and says whether the entity is new to it.
inline bool addSorted(Cow<std::vector<EntityId>>& list, EntityId entity) {
    if (std::ranges::binary_search(*list, entity)) {
        return false;
    }
    auto& entities = list.edit();
    entities.insert(std::ranges::lower_bound(entities, entity), entity);
    return true;
}

} // namespace tilestride
