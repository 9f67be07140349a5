#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Makes a stamp of the tiles that are clicked or dragged over. Null without a tile layer.
std::unique_ptr<Drag> beginPick(Workspace& workspace, const PointerEvent& event,
                                bool allLayers = false);

} // namespace tilestride
