#include "core/solve/sokoban/space/floor.h"

namespace tilestride::solving {

Floor::Floor(const Maze& maze) : m_maze(maze), m_states(maze.size()), m_queue(maze.size()) {
    setBoxes({});
}

void Floor::setBoxes(std::span<const Square> boxes) {
    std::ranges::fill(m_states, State::Free);
    m_states[wallSquare] = State::Wall;
    for (const Square box : boxes) {
        addBox(box);
    }
}

Square Floor::walkFrom(Square player) {
    Square least = player;
    std::size_t count = 0;
    m_queue[count++] = player;
    m_states[player] = State::Reached;
    for (std::size_t i = 0; i < count; ++i) {
        least = std::min(least, m_queue[i]);
        for (const Square next : m_maze.neighbours[m_queue[i]]) {
            if (isFenced(next)) {
                m_states[next] = State::Reached;
                m_queue[count++] = next;
            }
        }
    }
    return least;
}

Square Floor::set(const Position& position) {
    setBoxes(position.boxes);
    return walkFrom(position.player);
}

std::vector<Position> firstPositions(const Maze& maze, Way way) {
    Floor floor(maze);
    if (way == Way::Push) {
        return {{maze.start.boxes, floor.set(maze.start)}};
    }
    // The player may finish in any of the regions that the filled goals leave.
    std::vector<Position> positions;
    floor.setBoxes(maze.goals);
    for (std::size_t square = 1; square < maze.size(); ++square) {
        if (floor.isFenced(square)) {
            positions.push_back({maze.goals, floor.walkFrom(square)});
        }
    }
    return positions;
}

} // namespace tilestride::solving
