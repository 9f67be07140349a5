#pragma once

#include "core/edit/ops/tile_ops.h"
#include "core/edit/terrain/terrain_ref.h"

namespace tilestride {

/// Makes `cells` a terrain, or erases them if there is none, and fits the tiles around them, of
/// whichever set. A tile that still fits stays. Terrain is taken to go on past `bounds`.
TilePatch terrainPatch(const Project& project, const TileGrid& tiles, const Rect& bounds,
                       const Region& cells, const std::optional<TerrainRef>& terrain);

/// The words of `tiles`, with one word for all the tiles of a terrain: what a fill spreads over.
CellGrid terrainAreas(const Project& project, const TileGrid& tiles);

} // namespace tilestride
