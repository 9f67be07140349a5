#include "core/solve/sokoban/pruning/distances.h"

namespace tilestride::solving {

Distances::Distances(const Maze& maze, BoxPaths& paths, Way way, std::span<const Square> targets)
    : m_steps(maze.size(), never) {
    for (const Square target : targets) {
        m_steps[target] = 0;
    }
    for (const BoxPaths::Arrival& arrival : paths.fromAnySide(reversed(way), targets)) {
        m_steps[arrival.square] = std::min({from(arrival.square), arrival.steps, never - 1});
    }
}

Distances Distances::onEmptyFloor(const Maze& maze, Way way) {
    BoxPaths paths(maze);
    paths.survey(Floor(maze));
    return {maze, paths, way, maze.targets(way)};
}

} // namespace tilestride::solving
