#pragma once

#include "core/edit/workspace.h"

#include <tl/expected.hpp>

namespace tilestride {

/// A tile or value layer that takes paint, as it is at one moment.
struct PaintTarget {
    LayerId layer;
    Grid grid;
    /// The one that is not of its kind is empty.
    TileGrid tiles;
    CellGrid values;
    /// No cell outside it can be painted.
    Rect bounds;
    /// The cells that the level covers now: less than `bounds` if it is unbounded.
    Rect extent;
    /// Unless it is empty, no cell outside it can be painted.
    Region selection;

    const CellGrid& words() const { return values.empty() ? tiles.words() : values; }
    /// Those of `cells` that can be painted.
    Region clip(const Region& cells) const;

    friend bool operator==(const PaintTarget&, const PaintTarget&) = default;
};

/// Whether or not it takes paint, and with no selection.
PaintTarget targetOfLayer(const Level& level, const PlacedLayer& placed);

/// Says whether any were selected.
bool clearSelectedCells(Workspace& workspace);

/// Or `translatable` text that says why there is none.
using MaybeTarget = tl::expected<PaintTarget, const char*>;

/// A tile layer of the current level.
MaybeTarget paintTarget(const Workspace& workspace, LayerId layer);
/// A value layer of it. A hidden one takes paint, since tiles often stand for it.
MaybeTarget valueTarget(const Workspace& workspace, LayerId layer);

} // namespace tilestride
