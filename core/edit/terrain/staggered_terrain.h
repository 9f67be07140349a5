#pragma once

#include "core/edit/terrain/autotile.h"

namespace tilestride {

/// `terrainPatch` on a staggered or hexagonal lattice, where a tile's top edge is the one at its
/// upper right. The patch may reach outside the level.
TilePatch staggeredTerrainPatch(const Project& project, const TileGrid& tiles,
                                const Lattice& lattice, const Region& cells,
                                const std::optional<TerrainRef>& terrain);

} // namespace tilestride
