#include "core/solve/sokoban/pruning/corral.h"

namespace tilestride::solving {

void Corral::annex(const Floor& floor, Square square) {
    const auto take = [&](Square taken) {
        if ((floor.hasBox(taken) || floor.isFenced(taken)) && m_members.insert(taken)) {
            (floor.hasBox(taken) ? m_boxes : m_inside).push_back(taken);
        }
    };
    std::size_t done = m_inside.size();
    take(square);
    while (done < m_inside.size()) {
        std::ranges::for_each(m_maze.neighbours[m_inside[done++]], take);
    }
}

} // namespace tilestride::solving
