#pragma once

#include "core/model/cell.h"
#include "core/model/cell_grid.h"

#include <map>

namespace tilestride {

/// A tile or a prefab, as a rule placed it from some cell.
struct PlacedTile {
    static constexpr int opaque = 1000;
    static constexpr int mostOffset = 1 << 20;

    int rule = 0;
    Cell cell;
    PrefabId prefab;
    /// From that cell, in pixels.
    Point offset;
    int opacity = opaque;

    friend auto operator<=>(const PlacedTile&, const PlacedTile&) = default;
};

/// What rules have placed, as a pile for each cell that it was placed from.
class PlacedTiles {
public:
    static constexpr std::size_t mostDepth = 1024;

    /// Bottom to top.
    std::vector<PlacedTile> at(Point cell) const;
    bool empty() const { return depths.empty(); }

    /// The word for a tile in `depths`: its index in the palette, plus 1. The palette only grows.
    std::uint32_t encode(const PlacedTile& tile);
    const std::vector<PlacedTile>& palette() const { return m_palette->tiles; }

    /// Equal ones hold the same piles, whichever words they use for them.
    friend bool operator==(const PlacedTiles& a, const PlacedTiles& b);

    /// The bottom of every pile, then what lies on that, and so on. The last is not empty.
    std::vector<CellGrid> depths;

private:
    struct Palette {
        std::vector<PlacedTile> tiles;
        std::map<PlacedTile, std::uint32_t> words;
    };

    Cow<Palette> m_palette;
};

} // namespace tilestride
