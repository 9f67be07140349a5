#pragma once

#include "core/edit/workspace.h"
#include "core/tools/objects/entity_picking.h"

namespace tilestride {

/// The selected entities that may be edited, back to front. All below act on these only.
std::vector<PlacedEntity> editableSelection(const Workspace& workspace);
std::vector<EntityId> idsOf(const std::vector<PlacedEntity>& entities);
/// Selects them, and makes them the subject.
void chooseEntities(Workspace& workspace, std::vector<EntityId> entities);
/// With the names of those that have one.
Overlay selectionOutlines(const Workspace& workspace, double screenPixel);

/// Adds the entity's name, if it has one of its own.
void addNameLabel(Overlay& overlay, const PlacedEntity& entity);

void nudgeSelectedEntities(Workspace& workspace, Vec2 by);
void deleteSelectedEntities(Workspace& workspace);
/// The copies lie a cell down and to the right, and become the selection.
void duplicateSelectedEntities(Workspace& workspace);
/// Those of the current layer; once they are selected, those of every layer.
void selectAllEntities(Workspace& workspace);
void groupSelectedEntities(Workspace& workspace, bool grouped);

} // namespace tilestride
