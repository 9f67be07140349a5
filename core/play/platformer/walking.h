#pragma once

#include "core/play/platformer/sweep.h"

/// Moves across that follow slopes. Each is made of sweeps, so none can enter or pass a solid.
namespace tilestride {

enum class Footing { Grounded, Falling, Rising };

struct Walk {
    Box box;
    /// What stopped it.
    std::optional<Collider> wall;
};

/// Goes up the slopes that it meets and, if `Grounded`, down those that it leaves. Where there is
/// no slope it is one sweep.
Walk walkAcross(const Moment& moment, const Box& box, Fixed distance, Footing footing);

/// Where something placed at `box` comes to stand and can walk, up to a wall or a ledge on either
/// side: the route of a `Patrol`.
std::vector<FixedVec> patrolRoute(const Moment& moment, const Box& box, FixedVec cellSize);

} // namespace tilestride
