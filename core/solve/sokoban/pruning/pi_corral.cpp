#include "core/solve/sokoban/pruning/pi_corral.h"

namespace tilestride::solving {

PiCorral::PiCorral(const Maze& maze, const Distances& distances)
    : m_maze(maze), m_distances(distances), m_corral(maze), m_tried(maze) {}

Squares PiCorral::boxesToPush(const Floor& floor, const Squares& boxes) {
    Squares best = boxes;
    m_tried.clear();
    for (const Square box : boxes) {
        for (const Square seed : m_maze.neighbours[box]) {
            if (!floor.isFenced(seed) || m_tried.contains(seed)) {
                continue;
            }
            m_corral.clear();
            m_corral.annex(floor, seed);
            if (close(floor) && mustBeOpened() && m_pushable.size() < best.size()) {
                best = m_pushable;
            }
            for (const Square square : m_corral.inside()) {
                m_tried.insert(square);
            }
        }
    }
    return best;
}

bool PiCorral::close(const Floor& floor) {
    m_pushable.clear();
    std::size_t done = 0;
    while (done < m_corral.boxes().size()) {
        const Square box = m_corral.boxes()[done++];
        bool isPushable = false;
        for (const Side side : allSides) {
            const Square behind = m_maze.next(box, side);
            const Square ahead = m_maze.next(box, across(side));
            if (behind == wallSquare || m_distances.isDead(ahead) || m_corral.contains(behind) ||
                (floor.hasBox(ahead) && m_corral.contains(ahead))) {
                continue;
            }
            if (!floor.isReached(behind)) {
                m_corral.annex(floor, floor.hasBox(ahead) ? ahead : behind);
            } else if (floor.isReached(ahead)) {
                return false;
            } else {
                m_corral.annex(floor, ahead);
                isPushable = isPushable || floor.isFree(ahead);
            }
        }
        if (isPushable) {
            m_pushable.push_back(box);
        }
    }
    return true;
}

bool PiCorral::mustBeOpened() const {
    const auto isGoal = [&](Square square) { return m_distances.from(square) == 0; };
    return !std::ranges::all_of(m_corral.boxes(), isGoal) ||
           std::ranges::any_of(m_corral.inside(), isGoal);
}

} // namespace tilestride::solving
