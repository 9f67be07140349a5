#pragma once

#include "core/edit/ops/board_ops.h"
#include "core/tools/tool_box.h"

namespace tilestride {

/// Has the brush, the eraser, the shapes and the fill paint `piece` on a puzzle level's board,
/// unless a tile layer or another value layer is current.
void addBoardTools(ToolBox& tools, Workspace& workspace,
                   const std::shared_ptr<Observable<Piece>>& piece);

/// On a board, the block, spawn and goal tools stand for the brush with that piece. This changes
/// over to it, if one of them is current.
void takeUpPieceOfTool(ToolBox& tools, Workspace& workspace, Observable<Piece>& piece);

} // namespace tilestride
