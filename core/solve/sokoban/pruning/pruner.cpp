#include "core/solve/sokoban/pruning/pruner.h"

namespace tilestride::solving {

Pruner::Pruner(const Maze& maze, Way way)
    : m_maze(maze),
      m_way(way),
      m_distances(Distances::onEmptyFloor(maze, way)),
      m_freeze(maze, m_distances),
      m_matching(maze, way),
      m_corrals(maze, m_distances),
      m_piCorral(maze, m_distances) {}

std::optional<int> Pruner::estimate(const Floor& floor, const Position& position, Square moved) {
    constexpr std::size_t mostSquaresForCorrals = 2000;
    int nearestSteps = 0;
    for (const Square box : position.boxes) {
        if (m_distances.isDead(box)) {
            return std::nullopt;
        }
        nearestSteps += m_distances.from(box);
    }
    if (m_way == Way::Push && (m_freeze.isDeadlock(position.boxes) ||
                               (m_maze.size() <= mostSquaresForCorrals &&
                                m_corrals.isDeadlock(floor, position.player, moved)))) {
        return std::nullopt;
    }
    return Matching::suits(m_maze) ? m_matching.cost(position.boxes, m_freeze.frozen())
                                   : nearestSteps;
}

Squares Pruner::boxesToMove(const Floor& floor, const Position& position) {
    return m_way == Way::Push ? m_piCorral.boxesToPush(floor, position.boxes) : position.boxes;
}

} // namespace tilestride::solving
