#pragma once

#include "core/edit/clipboard/clipping.h"
#include "core/edit/workspace.h"
#include "core/tools/paint/paint_options.h"
#include "core/tools/tool_box.h"

namespace tilestride {

/// Each is empty if nothing is selected.
Clipping copySelectedCells(const Workspace& workspace, const PaintOptions& options);
Clipping copySelectedEntities(const Workspace& workspace);

/// Tiles become the brush's stamp, and the values and entities that come with them wait for the
/// same click. Entities alone are put around `pointer`, and selected. Gives `translatable` text
/// that says why nothing was pasted, or null.
const char* pasteClipping(Workspace& workspace, ToolBox& tools, PaintOptions& options,
                          Clipping clipping, Vec2 pointer);

} // namespace tilestride
