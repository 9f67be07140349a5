#pragma once

#include "core/model/cell_grid.h"
#include "core/model/grid.h"

/// `cellsOnLine` and `floodRegion` where the next cell in a row need not be a neighbour.
namespace tilestride {

std::vector<Point> staggeredLine(const Lattice& lattice, Point from, Point to);
Region staggeredFlood(const Lattice& lattice, const CellGrid& grid, Point start,
                      const Region& within);

} // namespace tilestride
