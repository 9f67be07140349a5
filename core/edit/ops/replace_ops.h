#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Where one level uses a tile.
struct LevelTileUses {
    LevelId level;
    /// Bottom to top; only layers that have some.
    std::vector<std::pair<LayerId, Region>> cells;
    std::vector<EntityId> sprites;

    std::int64_t cellCount() const;
};

struct TileUses {
    /// Only those that have some.
    std::vector<LevelTileUses> levels;
    int prefabs = 0;
    int stamps = 0;
    /// Values of custom properties, however deeply nested.
    int properties = 0;
    int rules = 0;

    bool empty() const {
        return levels.empty() && prefabs == 0 && stamps == 0 && properties == 0 && rules == 0;
    }
};

/// However it is flipped.
Region cellsWithTile(const TileGrid& tiles, const TileRef& tile);

TileUses findTileUses(const Project& project, const TileRef& tile);

/// In every layer, sprite, prefab, saved stamp and custom property. Cells keep their flips.
void replaceTileEverywhere(Project& project, const TileRef& from, const TileRef& to);

} // namespace tilestride
