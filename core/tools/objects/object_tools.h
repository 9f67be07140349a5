#pragma once

#include "core/tools/objects/snapping.h"
#include "core/tools/tool_box.h"

namespace tilestride {

namespace tool {
inline constexpr const char* selectObjects = "selectObjects";
inline constexpr const char* block = "block";
inline constexpr const char* spawn = "spawn";
inline constexpr const char* goal = "goal";
inline constexpr const char* drawObject = "drawObject";
inline constexpr const char* placePrefab = "placePrefab";
} // namespace tool

/// Gives the options that the tools follow.
std::shared_ptr<ObjectToolOptions> addObjectTools(ToolBox& tools, Workspace& workspace);

/// Whether the current tool works on entities, and so shows which are selected.
bool isObjectToolCurrent(const ToolBox& tools);

} // namespace tilestride
