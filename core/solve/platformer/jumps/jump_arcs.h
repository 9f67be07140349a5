#pragma once

#include "core/play/platformer/stage.h"

#include <vector>

namespace tilestride {

/// A tap and a held jump from a standstill, and a held jump at full speed.
enum class JumpKind { Hop, Full, Running };
/// `InAir` is a fall too long to follow.
enum class JumpEnd { Landed, Died, Won, InAir };

struct JumpArc {
    JumpKind kind = JumpKind::Full;
    bool leftward = false;
    /// The middle of the player's feet before the jump and after each tick, in the level's pixels.
    std::vector<Vec2> feet;
    JumpEnd end = JumpEnd::InAir;

    friend bool operator==(const JumpArc&, const JumpArc&) = default;
};

/// The jumps, both ways, from the ground at or under `point`; none if there is no ground. They
/// begin at the level's first tick. Without acceleration a running jump is the full jump, and is
/// left out. It costs a few hundred ticks, so it can follow the pointer.
std::vector<JumpArc> jumpArcs(const Stage& stage, Vec2 point);

/// The middle of the bottom edge of a player's box, in pixels.
constexpr Vec2 feetOf(const Box& player) {
    return {toPixels(player.left + player.right) / 2, toPixels(player.bottom)};
}

} // namespace tilestride
