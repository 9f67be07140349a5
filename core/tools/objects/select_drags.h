#pragma once

#include "core/tools/objects/entity_picking.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// A press on an entity: a click selects it, and a drag moves the selection.
std::unique_ptr<Drag> beginMove(const ObjectTool::Setup& setup, const PlacedEntity& grabbed,
                                const PointerEvent& event);

/// A press on nothing: selects what the box touches. Shift adds and Ctrl subtracts.
std::unique_ptr<Drag> beginBoxSelect(Workspace& workspace, const PointerEvent& event);

} // namespace tilestride
