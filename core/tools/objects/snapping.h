#pragma once

#include "core/edit/workspace.h"
#include "core/tools/objects/object_tool_options.h"
#include "core/tools/tool.h"

namespace tilestride {

/// The points that a drag may land on.
struct Snapping {
    Grid grid;
    bool toGrid = false;
    /// Ignored when snapping to the grid.
    bool toPixels = true;

    /// From the options; Ctrl toggles grid snapping. There must be a current level.
    static Snapping of(const Workspace& workspace, const ObjectToolOptions& options,
                       Modifiers modifiers);

    Vec2 nearest(Vec2 point) const;
    /// For what cannot lie on the grid, such as a slanted edge.
    Vec2 nearestOffGrid(Vec2 point) const;
};

Vec2 wholePixels(Vec2 point);

/// Whether the pointer has moved far enough from `start` to count as a drag.
bool hasLeft(Vec2 start, const PointerEvent& event);

} // namespace tilestride
