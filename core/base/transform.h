#pragma once

#include "core/base/geometry.h"

#include <optional>
#include <span>

namespace tilestride {

/// An affine map: a point goes to `xAxis * x + yAxis * y + origin`.
struct Transform {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    static constexpr Transform translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    static constexpr Transform scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}, {}}; }
    /// Clockwise on screen. Quarter turns are exact.
    static Transform rotation(double degrees);

    constexpr Vec2 map(Vec2 p) const { return xAxis * p.x + yAxis * p.y + origin; }
    RectF mapBounds(const RectF& rect) const;
    std::optional<Transform> inverted() const;

    /// Applies `inner`, then `outer`.
    friend constexpr Transform operator*(const Transform& outer, const Transform& inner) {
        const Transform linear{outer.xAxis, outer.yAxis, {}};
        return {linear.map(inner.xAxis), linear.map(inner.yAxis), outer.map(inner.origin)};
    }
    friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

RectF boundsOf(std::span<const Vec2> points);

} // namespace tilestride
