#pragma once

#include "core/model/cell_grid.h"
#include "core/model/grid.h"

namespace tilestride {

Region rectangleOfCells(Point corner, Point opposite);

/// The ellipse that touches all four sides of that rectangle.
Region ellipseOfCells(Point corner, Point opposite);

/// The cells of `shape` that have a side on its edge.
Region outlineOfCells(const Region& shape);

/// The corner nearest to `to` that makes a square with `from`.
Point squaredCorner(Point from, Point to);

/// The end nearest to `to` of a level, upright or diagonal line from `from`.
Point straightenedEnd(Point from, Point to);

/// Both ends included. Each cell touches the one before, if only by a corner.
std::vector<Point> cellsOnLine(Point from, Point to, const Lattice& lattice = {});

/// Blocks of the size of `first`, lying side by side with it, wherever the line passes.
Region blocksOnLine(const Rect& first, Point from, Point to, const Lattice& lattice);

/// The cells of `within` that hold the same as `start` and are joined to it by their sides.
Region floodRegion(const CellGrid& grid, Point start, const Region& within,
                   const Lattice& lattice = {});

} // namespace tilestride
