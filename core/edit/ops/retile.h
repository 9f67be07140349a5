#pragma once

#include "core/model/tile_grid.h"

#include <functional>

namespace tilestride {

/// Each tile that some cell shows, once.
std::vector<TileRef> usedTiles(const TileGrid& tiles);

/// With each tile replaced by `replacement(tile)`, which is asked once for each tile that is used.
/// Flips stay, and the new table of tiles lists no others.
TileGrid retiled(TileGrid tiles, const std::function<TileRef(const TileRef&)>& replacement);

} // namespace tilestride
