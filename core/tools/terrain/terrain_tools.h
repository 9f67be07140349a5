#pragma once

#include "core/tools/terrain/terrain_tool.h"
#include "core/tools/tool_box.h"

namespace tilestride {

/// Call this after `addPaintTools`: from each use of the terrain tool until tiles are chosen again,
/// the eraser and the fill work with terrain too.
TerrainTool& addTerrainTool(ToolBox& tools, Workspace& workspace);

} // namespace tilestride
