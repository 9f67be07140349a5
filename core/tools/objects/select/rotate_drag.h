#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Turns the selection about `center` by whole degrees, or with Shift in steps of 15.
std::unique_ptr<Drag> beginRotate(Workspace& workspace, Vec2 center, const PointerEvent& event);

} // namespace tilestride
