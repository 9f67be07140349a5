#pragma once

#include "core/base/geometry.h"

namespace tilestride {

/// The one place that maps cells to pixels and back.
struct Grid {
    Size cellSize{16, 16};
    /// Where cell (0, 0) begins.
    Vec2 origin;

    Point cellAt(Vec2 pixel) const;
    RectF boundsOf(Point cell) const { return boundsOf(Rect::at(cell, {1, 1})); }
    RectF boundsOf(const Rect& cells) const;
    /// Every cell that overlaps `pixels`.
    Rect cellsIn(const RectF& pixels) const;

    friend bool operator==(const Grid&, const Grid&) = default;
};

} // namespace tilestride
