#pragma once

#include "core/solve/sokoban/space/box_paths.h"

namespace tilestride::solving {

/// The fewest steps that take a lone box from each square to one of some targets. A square from
/// which there is no way is dead.
class Distances {
public:
    static constexpr int never = 0xffff;

    /// Among the obstacles that `paths` has surveyed.
    Distances(const Maze& maze, BoxPaths& paths, Way way, std::span<const Square> targets);
    /// To the targets of `way`, with only walls as obstacles.
    static Distances onEmptyFloor(const Maze& maze, Way way);

    int from(Square square) const { return m_steps[square]; }
    bool isDead(Square square) const { return from(square) == never; }

private:
    std::vector<std::uint16_t> m_steps;
};

} // namespace tilestride::solving
