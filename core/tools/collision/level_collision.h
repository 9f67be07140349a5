#pragma once

#include "core/edit/ops/collision_ops.h"
#include "core/model/project.h"

namespace tilestride {

/// The collision of the cells that reach into `area`, in the level's pixels. Hidden layers count,
/// as they do in play. Boxes that continue each other along a row are given as one.
CollisionShapes collisionInArea(const Project& project, const Level& level, const RectF& area);

/// Where that may differ between two versions of a level. Nothing, if that may be anywhere.
std::optional<std::vector<RectF>> areasOfChangedCollision(const Project& before,
                                                          const Project& after, LevelId level);

} // namespace tilestride
