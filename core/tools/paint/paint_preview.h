#pragma once

#include "core/edit/ops/tile_ops.h"
#include "core/tools/overlay.h"

namespace tilestride {

/// Paint for a layer that is found by name.
struct NamedPatch {
    /// None if the level lacks it, and it has to be made.
    LayerId layer;
    std::string name;
    Grid grid;
    TilePatch patch;
};

/// What a gesture would paint. The same data is shown and then committed.
struct PaintPreview {
    LayerId layer;
    Grid grid;
    TilePatch patch;
    std::vector<NamedPatch> named;
    /// For a value layer, what happens to `patch.cells`.
    std::function<void(Level&, const Region& cells)> paintValues;
    bool erases = false;

    Overlay overlay() const;
    void applyTo(Level& level, IdSource& ids) const;
};

} // namespace tilestride
