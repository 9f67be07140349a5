#pragma once

#include "core/edit/clipboard/clipping.h"
#include "core/edit/workspace.h"
#include "core/tools/paint/paint_options.h"
#include "core/tools/tool_box.h"

namespace tilestride {

/// Each is empty if nothing is selected.
Clipping copySelectedCells(const Workspace& workspace, const PaintOptions& options);
Clipping copySelectedEntities(const Workspace& workspace);

/// Cells become the brush's stamp. Entities that come with them wait for the same click;
/// entities alone are put around `pointer`, and selected.
void pasteClipping(Workspace& workspace, ToolBox& tools, PaintOptions& options, Clipping clipping,
                   Vec2 pointer);

} // namespace tilestride
