#pragma once

#include "core/model/tile_grid.h"

#include <string>

namespace tilestride {

struct StampLayer {
    /// The layer it was captured from, and goes back to when the stamp has several.
    std::string name;
    /// From (0, 0).
    TileGrid tiles;

    friend bool operator==(const StampLayer&, const StampLayer&) = default;
};

/// What the brush paints. Its empty cells leave the level as it is.
struct Stamp {
    Size size;
    /// Bottom to top.
    std::vector<StampLayer> layers;

    /// The tiles as they lie in their sheet.
    static Stamp ofTiles(SheetId sheet, const Region& tiles);

    bool empty() const { return layers.empty(); }
    friend bool operator==(const Stamp&, const Stamp&) = default;
};

struct SavedStamp {
    std::string name;
    /// The number key that recalls it, or 0.
    int slot = 0;
    Stamp stamp;

    friend bool operator==(const SavedStamp&, const SavedStamp&) = default;
};

} // namespace tilestride
