#pragma once

#include "core/solve/sokoban/pruning/corral.h"
#include "core/solve/sokoban/pruning/distances.h"

namespace tilestride::solving {

/// PI-corral pruning. If a corral must be opened, its boxes can only be pushed inwards, and the
/// player can make all those pushes now, then one of them may as well come first.
class PiCorral {
public:
    PiCorral(const Maze& maze, const Distances& distances);

    /// The boxes of the best such corral that can be pushed, or else all of `boxes`.
    Squares boxesToPush(const Floor& floor, const Squares& boxes);

private:
    /// Grows the corral until it qualifies, and fills `m_pushable`. False if it cannot.
    bool close(const Floor& floor);
    bool mustBeOpened() const;

    const Maze& m_maze;
    const Distances& m_distances;
    Corral m_corral;
    SquareSet m_tried;
    Squares m_pushable;
};

} // namespace tilestride::solving
