#pragma once

#include "core/solve/sokoban/space/maze.h"

namespace tilestride::solving {

/// For each square, 1 if a box there disconnects its neighbours locally, else 0. Targets are 0.
std::vector<int> doorsOf(const Maze& maze, Way way);

/// For each square but the targets, how many boxes a box there cuts off from every target.
std::vector<int> hotspotsOf(const Maze& maze, Way way);

} // namespace tilestride::solving
