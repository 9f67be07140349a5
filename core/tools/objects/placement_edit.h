#pragma once

#include "core/edit/workspace.h"
#include "core/tools/objects/entity_picking.h"

namespace tilestride {

/// Changes `placement`, which starts as that of `entity`.
using PlacementChange = std::function<void(const PlacedEntity& entity, Placement& placement)>;

/// The one way by which drags and commands move, resize, scale and turn the selected entities.
/// With auto-key on it sets keys; otherwise an entity takes its keys along.
Edit placementEdit(const Workspace& workspace, PlacementChange change);

PlacementChange shiftedBy(Vec2 by);
/// Clockwise about a point of the level, or else each about its own pivot.
PlacementChange turnedBy(double degrees, std::optional<Vec2> center);

} // namespace tilestride
