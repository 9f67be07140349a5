#pragma once

#include "core/edit/ops/replace_ops.h"
#include "core/tools/selection/select_cells_tool.h"
#include "core/tools/tool_box.h"

namespace tilestride {

namespace tool {
inline constexpr const char* selectCells = "selectCells";
inline constexpr const char* wand = "wand";
inline constexpr const char* sameTile = "sameTile";
} // namespace tool

/// Gives what moves the selection for all of them.
std::shared_ptr<CellMover> addSelectionTools(ToolBox& tools, Workspace& workspace,
                                             std::shared_ptr<const PaintOptions> options);

/// Goes to the level, and selects the cells of all its layers and the sprites. Gives the pixel of
/// the first use.
std::optional<Vec2> selectTileUses(Workspace& workspace, const LevelTileUses& uses);

} // namespace tilestride
