#pragma once

#include "core/base/region.h"
#include "core/model/grid.h"

#include <functional>

/// Keeps shapes of cells whole on lattices whose rows or columns are staggered. Below, "row" also
/// stands for a staggered column.
namespace tilestride {

/// Moves `cells` by the step `from` -> `to`, calling `visit(run, by)` with each run's offset.
void forEachCarriedRun(const Lattice& lattice, const Region& cells, Point from, Point to,
                       const std::function<void(const Span& run, Point by)>& visit);
Region carried(const Lattice& lattice, const Region& cells, Point from, Point to);

/// Stamps are stored as if their first row were unshifted. If `corner` is on a shifted row, cells
/// on unshifted rows need a one-cell correction. Returns that offset for `cell`, or zero.
Point leanOf(const Lattice& lattice, Point corner, Point cell);
/// The cells that a stamp of this corner and size covers.
Region stampCells(const Lattice& lattice, const Rect& frame);
/// The corner and size of the smallest stamp that covers `cells`.
Rect stampFrame(const Lattice& lattice, const Region& cells);
/// The position of `cell` within a stamp that repeats as a pattern, with one copy at `frame`.
Point placeInStamp(const Lattice& lattice, const Rect& frame, Point cell);

} // namespace tilestride
