#pragma once

#include "core/model/grid.h"

#include <vector>

namespace tilestride {

/// Whether every other row or column is shifted, as on staggered and hexagonal lattices.
bool isStaggered(const Lattice& lattice);
/// Whether `cell` is in one of the shifted rows or columns.
bool isShifted(const Lattice& lattice, Point cell);

/// Coordinates in which equal differences are equal steps on screen. On a staggered lattice they
/// run as on an isometric one: x down to the right, y down to the left. Others keep their own.
Point toAxial(const Lattice& lattice, Point cell);
Point fromAxial(const Lattice& lattice, Point axial);

/// Where `cell` ends up when it moves, as part of a rigid shape, by the step from `from` to `to`.
Point carried(const Lattice& lattice, Point cell, Point from, Point to);

/// The cells that share an edge with `cell`.
std::vector<Point> neighboursOf(const Lattice& lattice, Point cell);

} // namespace tilestride
