#pragma once

#include "core/play/platformer/settings.h"

namespace tilestride {

/// A held jump at full speed, from level ground and back to it.
struct JumpMeasures {
    /// In tiles.
    double height = 0;
    /// In tiles: how far the player moves. A gap may be wider by the player's own width.
    double distance = 0;
    std::int64_t ticks = 0;
};

JumpMeasures measureJump(const PlatformerSettings& settings, Size cellSize);

/// The least `jumpSpeed`, in pixels a tick, that rises `tiles` under the other settings.
double jumpSpeedForHeight(const PlatformerSettings& settings, Size cellSize, double tiles);
/// The least `walkSpeed`, in pixels a tick, with which a jump covers `tiles`.
double walkSpeedForDistance(const PlatformerSettings& settings, Size cellSize, double tiles);

/// The least upward speed that rises `height`.
Fixed speedToRise(Fixed height, Fixed gravity);
/// How far a player rises who sets off at `speed`.
Fixed riseAt(Fixed speed, Fixed gravity);

} // namespace tilestride
