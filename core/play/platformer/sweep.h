#pragma once

#include "core/play/platformer/stage.h"

/// How far a box can move on a stage. Only what lies ahead of it stops it, so a box that begins
/// inside something solid can get out.
namespace tilestride {

/// The part of `distance` that is free. The level's sides are walls.
Fixed sweepAcross(const Stage& stage, const Box& box, Fixed distance);
/// One-way platforms stop only a move down.
Fixed sweepUpOrDown(const Stage& stage, const Box& box, Fixed distance);

/// Whether the feet are flush on something that bears them. A one-way platform does not bear a box
/// that is rising.
bool restsOnGround(const Stage& stage, const Box& box, bool rising);
bool overlapsSolid(const Stage& stage, const Box& box);

} // namespace tilestride
