#pragma once

#include "core/play/platformer/world.h"
#include "core/scene/camera.h"
#include "core/scene/draw_list.h"

namespace tilestride {

/// A level in play: the player where it has got to, in the clip of its state, and no coin that was
/// collected. `stage` was built from `level`.
DrawList drawWorld(const Project& project, const Level& level, const Stage& stage,
                   const World& world, const Shot& shot);

} // namespace tilestride
