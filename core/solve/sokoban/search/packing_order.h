#pragma once

#include "core/solve/budget.h"
#include "core/solve/sokoban/space/maze.h"

namespace tilestride::solving {

/// Which start squares take a box off the board while the order is worked out.
enum class Exits {
    /// Each takes one box.
    Single,
    /// Those that are not targets take any number.
    Shared
};

/// An order in which to fill the targets of `way`: the squares that hold boxes at each stage, from
/// the fewest to all the targets. A stage may park a box on a square that a later one leaves.
///
/// It is found by playing the other way from the filled targets, where a box leaves the board on
/// reaching a start square. The first stage holds the boxes that this could not clear.
std::vector<Squares> packingOrder(const Maze& maze, Way way, Exits exits, const Budget& budget);

} // namespace tilestride::solving
