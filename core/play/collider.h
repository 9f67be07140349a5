#pragma once

#include "core/model/ids.h"
#include "core/play/fixed.h"

namespace tilestride {

/// What meeting a collider does to the player.
enum class Role { Solid, OneWay, Hazard, Goal, Checkpoint, Coin };

struct Collider {
    Box box;
    Role role = Role::Solid;
    /// Nothing, for a cell's.
    EntityId entity;
};

} // namespace tilestride
