#pragma once

#include "core/edit/ops/collision_ops.h"
#include "core/model/project.h"

namespace tilestride {

/// The collision of the cells that reach into `area`, in the level's pixels. Hidden layers count,
/// as they do in play. Boxes that continue each other along a row are given as one.
CollisionShapes collisionInArea(const Project& project, const Level& level, const RectF& area);

} // namespace tilestride
