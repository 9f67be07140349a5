#pragma once

#include "core/base/region.h"
#include "core/model/grid.h"

#include <utility>
#include <vector>

namespace tilestride {

/// The cells of `to` that take the place of a block of `from`. The grids differ in cell size only.
Rect regridded(const Rect& cells, const Grid& from, const Grid& to);

/// The corners of a block of cells, clockwise. The grid is not staggered.
std::vector<Vec2> cornersOfBlock(const Grid& grid, const Rect& cells);

using CellEdge = std::pair<Vec2, Vec2>;
/// The edges between `cells` and all others, in no order.
std::vector<CellEdge> edgesAround(const Grid& grid, const Region& cells);

/// Cells are drawn in the order of these, where that is not row by row from the top left.
std::pair<int, int> drawingRank(const Lattice& lattice, Point cell);
bool isDrawnRowByRow(const Lattice& lattice);

/// The same cells as they lie on the ground plane, before `Grid::projection`.
Grid planeGridOf(const Grid& grid);

} // namespace tilestride
