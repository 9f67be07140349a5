#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

/// Gestures in the world overview. There must be a current level.
namespace tilestride {

/// Moves the selected levels, or with Alt copies of them. A click leaves only `pressed` selected.
std::unique_ptr<Drag> beginLevelMove(Workspace& workspace, const Level& pressed,
                                     const PointerEvent& event);
/// Makes a level like the current one that fills the box.
std::unique_ptr<Drag> beginLevelCreation(Workspace& workspace, const PointerEvent& event);
/// Selects the levels that the box touches.
std::unique_ptr<Drag> beginLevelBox(Workspace& workspace, const PointerEvent& event);

} // namespace tilestride
