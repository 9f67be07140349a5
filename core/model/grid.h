#pragma once

#include "core/base/transform.h"

#include <vector>

namespace tilestride {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };
/// With `Y`, every other row is shifted to the right; with `X`, every other column is shifted down.
enum class StaggerAxis { X, Y };
/// Along a row, then from row to row. It settles which of two large tiles is in front.
enum class DrawOrder { RightDown, RightUp, LeftDown, LeftUp };

/// How the cells of a level lie against each other.
struct Lattice {
    Orientation orientation = Orientation::Orthogonal;
    /// These two are for staggered and hexagonal levels.
    StaggerAxis staggerAxis = StaggerAxis::Y;
    bool staggerEven = false;
    /// The length of a hexagon's sides that run along the stagger axis.
    int hexSide = 0;
    DrawOrder drawOrder = DrawOrder::RightDown;

    bool isOrthogonal() const { return orientation == Orientation::Orthogonal; }
    friend bool operator==(const Lattice&, const Lattice&) = default;
};

/// The one place that maps cells to pixels and back.
struct Grid {
    Size cellSize{16, 16};
    /// Where the box around cell (0, 0) begins, before any stagger.
    Vec2 origin;
    Lattice lattice;

    Point cellAt(Vec2 pixel) const;
    /// The box around a cell or cells.
    RectF boundsOf(Point cell) const { return boundsOf(Rect::at(cell, {1, 1})); }
    RectF boundsOf(const Rect& cells) const;
    /// Every cell that overlaps `pixels`; on a lattice that is not orthogonal, others too.
    Rect cellsIn(const RectF& pixels) const;
    /// The corners of a cell, clockwise.
    std::vector<Vec2> outlineOf(Point cell) const;
    /// From the ground plane into the level, without `origin`. On an isometric lattice a cell of
    /// the plane is a square as high as the cell; on the others nothing changes.
    Transform projection() const;

    friend bool operator==(const Grid&, const Grid&) = default;
};

} // namespace tilestride
