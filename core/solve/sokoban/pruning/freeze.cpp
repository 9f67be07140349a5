#include "core/solve/sokoban/pruning/freeze.h"

#include <iterator>

namespace tilestride::solving {

Freeze::Freeze(const Maze& maze, const Distances& distances)
    : m_maze(maze), m_distances(distances), m_held(maze) {}

bool Freeze::slides(Square box, Side side) const {
    const Square a = m_maze.next(box, side);
    const Square b = m_maze.next(box, across(side));
    return a != wallSquare && b != wallSquare && !m_held.contains(a) && !m_held.contains(b) &&
           !(m_distances.isDead(a) && m_distances.isDead(b));
}

bool Freeze::isDeadlock(const Squares& boxes) {
    // Take away every box that could move, until those left hold each other.
    m_held.assign(boxes);
    m_pending = boxes;
    while (!m_pending.empty()) {
        const Square box = m_pending.back();
        m_pending.pop_back();
        if (!m_held.contains(box) || !(slides(box, 0) || slides(box, 1))) {
            continue;
        }
        m_held.erase(box);
        for (const Square next : m_maze.neighbours[box]) {
            if (m_held.contains(next)) {
                m_pending.push_back(next);
            }
        }
    }
    m_frozen.clear();
    std::ranges::copy_if(boxes, std::back_inserter(m_frozen),
                         [&](Square box) { return m_held.contains(box); });
    return std::ranges::any_of(m_frozen, [&](Square box) { return m_distances.from(box) != 0; });
}

} // namespace tilestride::solving
