#pragma once

#include "core/model/cell_grid.h"

namespace tilestride {

Region rectangleOfCells(Point corner, Point opposite);

/// Both ends included. Each cell touches the one before, if only by a corner.
std::vector<Point> cellsOnLine(Point from, Point to);

/// Blocks of the size of `first`, lying side by side with it, wherever the line passes.
Region blocksOnLine(const Rect& first, Point from, Point to);

/// The cells of `within` that hold the same as `start` and are joined to it by their sides.
Region floodRegion(const CellGrid& grid, Point start, const Region& within);

} // namespace tilestride
