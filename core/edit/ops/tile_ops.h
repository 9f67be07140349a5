#pragma once

#include "core/model/level.h"
#include "core/model/stamp.h"

namespace tilestride {

/// New contents for some cells of a tile layer.
struct TilePatch {
    Region cells;
    /// What each of `cells` becomes. Where it is empty, the cell is erased.
    TileGrid tiles;
};

/// Repeats a stamp over `cells`, one copy having its top-left corner at `anchor`. Cells that fall
/// on the stamp's holes are left out.
TilePatch repeatStamp(const Stamp& stamp, const Region& cells, Point anchor,
                      const Lattice& lattice = {});

/// Does nothing unless `layer` is a tile layer.
void applyPatch(Level& level, LayerId layer, const TilePatch& patch);

/// The cells within `area` whose word is not zero and `matches`.
Region cellsWhere(const CellGrid& grid, const Rect& area,
                  const std::function<bool(std::uint32_t word)>& matches);

/// Those of `cells` that are not empty.
Region occupiedCells(const CellGrid& grid, const Region& cells);

} // namespace tilestride
