#pragma once

#include "core/solve/sokoban/pruning/distances.h"

namespace tilestride::solving {

/// Finds the boxes that can never be pushed again, other than to a dead square.
class Freeze {
public:
    Freeze(const Maze& maze, const Distances& distances);

    /// Whether one of the boxes is frozen off a goal.
    bool isDeadlock(const Squares& boxes);
    /// Those found by the last `isDeadlock`, in the order given.
    const Squares& frozen() const { return m_frozen; }

private:
    bool slides(Square box, Side side) const;

    const Maze& m_maze;
    const Distances& m_distances;
    SquareSet m_held;
    Squares m_pending;
    Squares m_frozen;
};

} // namespace tilestride::solving
