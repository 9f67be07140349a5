#pragma once

#include "core/edit/ops/arrange_ops.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Each is one undo step on the selected entities that may be edited.
void flipSelectedEntities(Workspace& workspace, ArrangeAxis axis);
void turnSelectedEntities(Workspace& workspace, double degrees);
void setSelectedEntitiesOpacity(Workspace& workspace, double opacity);
void restackSelectedEntities(Workspace& workspace, DepthMove move);
/// With each other; a single one, with the level. See `alignmentShift`.
void alignSelectedEntities(Workspace& workspace, ArrangeAxis axis, double share);
void distributeSelectedEntities(Workspace& workspace, ArrangeAxis axis);
void moveSelectedEntitiesToLayer(Workspace& workspace, LayerId layer);

/// Lets `change` edit each, given its prefab or null. `label` is `translatable`.
void changeSelectedEntities(Workspace& workspace, const char* label,
                            const std::function<void(Entity&, const Prefab*)>& change);

} // namespace tilestride
