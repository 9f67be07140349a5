#pragma once

#include "core/solve/sokoban/pruning/corral.h"
#include "core/solve/sokoban/pruning/freeze.h"

#include <unordered_map>
#include <unordered_set>

namespace tilestride::solving {

/// Proves by a small search that a corral can be neither opened nor solved. Boxes outside the
/// corral, and those pushed out of it, are taken off the board, which only makes it easier.
class CorralDeadlock {
public:
    CorralDeadlock(const Maze& maze, const Distances& distances);

    /// Tries the corrals around the box that has just been moved.
    bool isDeadlock(const Floor& floor, Square player, Square moved);
    std::size_t bytes() const { return m_known.size() * 48; }

private:
    void annexNeighbours(const Floor& floor);
    bool isCorralDead(Square player);
    bool searchFails(const Position& start);
    void queuePushes(const Position& position);

    const Maze& m_maze;
    const Distances& m_distances;
    Corral m_corral;
    Floor m_floor;
    Freeze m_freeze;
    std::vector<Position> m_pending;
    std::unordered_set<std::uint64_t> m_seen;
    std::unordered_map<std::uint64_t, bool> m_known;
};

} // namespace tilestride::solving
