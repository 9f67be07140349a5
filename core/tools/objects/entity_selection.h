#pragma once

#include "core/edit/workspace.h"
#include "core/tools/objects/entity_picking.h"

namespace tilestride {

/// The selected entities that may be edited, back to front. All below act on these only.
std::vector<PlacedEntity> editableSelection(const Workspace& workspace);
std::vector<EntityId> idsOf(const std::vector<PlacedEntity>& entities);
Overlay selectionOutlines(const Workspace& workspace, double screenPixel);

void nudgeSelectedEntities(Workspace& workspace, Vec2 by);
void deleteSelectedEntities(Workspace& workspace);
/// The copies lie a cell down and to the right, and become the selection.
void duplicateSelectedEntities(Workspace& workspace);
void selectAllEntities(Workspace& workspace);

} // namespace tilestride
