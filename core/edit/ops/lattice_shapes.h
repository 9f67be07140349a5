#pragma once

#include "core/base/region.h"
#include "core/model/grid.h"

#include <functional>

/// Keeps shapes of cells whole on lattices whose rows or columns are staggered. Below, "row" also
/// stands for a staggered column.
namespace tilestride {

/// Calls `visit(run, by)` for all of `cells` as they are carried from one cell to another.
void forEachCarriedRun(const Lattice& lattice, const Region& cells, Point from, Point to,
                       const std::function<void(const Span& run, Point by)>& visit);
Region carried(const Lattice& lattice, const Region& cells, Point from, Point to);

/// A stamp lies as if its first row were not shifted. Where that row is, the rows between lean
/// one cell further along: this is the lean of `cell`, in a stamp that begins at `corner`.
Point leanOf(const Lattice& lattice, Point corner, Point cell);
/// The cells that a stamp of this corner and size covers.
Region stampCells(const Lattice& lattice, const Rect& frame);
/// The corner and size of the smallest stamp that covers `cells`.
Rect stampFrame(const Lattice& lattice, const Region& cells);
/// Where `cell` is in its copy of a stamp, when copies lie side by side with the one at `frame`.
Point placeInStamp(const Lattice& lattice, const Rect& frame, Point cell);

} // namespace tilestride
