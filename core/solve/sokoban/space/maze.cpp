#include "core/solve/sokoban/space/maze.h"

#include <algorithm>

namespace tilestride::solving {

void Maze::play(Position& position, const BoxMove& move) const {
    Squares& boxes = position.boxes;
    boxes.erase(std::ranges::lower_bound(boxes, move.from));
    boxes.insert(std::ranges::lower_bound(boxes, move.to), move.to);
    position.player = playerAfter(move);
}

} // namespace tilestride::solving
