#pragma once

#include "core/model/entity_view.h"
#include "core/model/project.h"

namespace tilestride {

enum class ArrangeAxis { Horizontal, Vertical };
enum class DepthMove { ToBack, Backward, Forward, ToFront };

/// How far `box` must move to line up with `target`: 0 at the start, 0.5 in the middle, 1 at the
/// end.
Vec2 alignmentShift(const RectF& box, const RectF& target, ArrangeAxis axis, double share);
/// How far each box must move for the gaps to be equal. The outermost two stay.
std::vector<Vec2> distributionShifts(std::span<const RectF> boxes, ArrangeAxis axis);

/// Mirrors the entity about a line through `center`, which is in its layer's pixels.
void mirrorEntity(Entity& entity, const Prefab* prefab, ArrangeAxis axis, Vec2 center);

/// Within each layer. A single step passes the next entity that overlaps, so that it always shows.
/// The depth field changes only where the order alone would not do.
void restackEntities(Project& project, LevelId level, const std::vector<EntityId>& entities,
                     DepthMove move);

/// They keep their places in the level. If the level lacks `layer`, it is made, as in `addEntity`.
void moveEntitiesToLayer(Level& level, const std::vector<EntityId>& entities, LayerId layer);

} // namespace tilestride
