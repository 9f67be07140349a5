#pragma once

#include "core/edit/workspace.h"
#include "core/tools/objects/object_tool_options.h"
#include "core/tools/tool.h"

namespace tilestride {

/// The points that a drag may land on.
struct Snapping {
    Grid grid;
    bool toGrid = false;
    /// Counts only off the grid.
    bool toPixels = true;

    /// As the options say, or the other way while Ctrl is held. There must be a current level.
    static Snapping of(const Workspace& workspace, const ObjectToolOptions& options,
                       Modifiers modifiers);

    Vec2 nearest(Vec2 point) const;
    /// For what cannot lie on the grid, such as a slanted edge.
    Vec2 nearestOffGrid(Vec2 point) const;
};

Vec2 wholePixels(Vec2 point);

/// Whether the pointer has gone further from `start` than a hand slips during a click.
bool hasLeft(Vec2 start, const PointerEvent& event);

} // namespace tilestride
