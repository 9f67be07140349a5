#pragma once

#include "core/edit/workspace.h"

#include <tl/expected.hpp>

namespace tilestride {

/// A tile layer that takes paint, as it is at one moment.
struct PaintTarget {
    LayerId layer;
    Grid grid;
    TileGrid tiles;
    /// No cell outside it can be painted.
    Rect bounds;
    /// The cells that the level covers now: less than `bounds` if it is unbounded.
    Rect extent;
    /// Unless it is empty, no cell outside it can be painted.
    Region selection;

    /// Those of `cells` that can be painted.
    Region clip(const Region& cells) const;

    friend bool operator==(const PaintTarget&, const PaintTarget&) = default;
};

/// Whether or not it takes paint, and with no selection.
PaintTarget targetOfLayer(const Level& level, const PlacedLayer& placed);

/// Says whether any were selected.
bool clearSelectedCells(Workspace& workspace);

/// A layer of the current level, or `translatable` text that says why it takes no paint.
tl::expected<PaintTarget, const char*> paintTarget(const Workspace& workspace, LayerId layer);

} // namespace tilestride
