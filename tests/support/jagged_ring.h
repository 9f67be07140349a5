#pragma once

#include "core/model/value.h"

#include <cmath>
#include <numbers>

namespace tilestride::test {

/// A polygon around (300, 150) whose corners lie 100 and 120 px from there in turn.
inline Points jaggedRing(std::size_t corners) {
    Points points;
    for (std::size_t i = 0; i < corners; ++i) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(corners);
        points.push_back(Vec2{300, 150} +
                         Vec2{std::cos(angle), std::sin(angle)} * (i % 2 == 0 ? 100 : 120));
    }
    return points;
}

} // namespace tilestride::test
