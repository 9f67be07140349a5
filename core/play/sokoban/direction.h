#pragma once

#include "core/base/geometry.h"
#include "core/play/input.h"

#include <array>

namespace tilestride {

/// In the order of the letters L, U, R and D.
enum class Direction { Left, Up, Right, Down };

inline constexpr std::array allDirections{Direction::Left, Direction::Up, Direction::Right,
                                          Direction::Down};

constexpr Action actionOf(Direction direction) {
    constexpr std::array actions{Action::Left, Action::Up, Action::Right, Action::Down};
    return actions[static_cast<std::size_t>(direction)];
}

/// From a cell to its neighbour.
constexpr Point stepOf(Direction direction) {
    constexpr std::array<Point, 4> steps{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return steps[static_cast<std::size_t>(direction)];
}

} // namespace tilestride
