#pragma once

#include "core/solve/sokoban/space/floor.h"

namespace tilestride::solving {

/// Squares that the player cannot reach, with every box that borders the free ones among them.
class Corral {
public:
    explicit Corral(const Maze& maze) : m_maze(maze), m_members(maze) {}

    void clear() {
        m_members.clear();
        m_boxes.clear();
        m_inside.clear();
    }
    /// Adds a box, or an unreachable region and the boxes that border it. Ignores other squares.
    void annex(const Floor& floor, Square square);

    bool contains(Square square) const { return m_members.contains(square); }
    const Squares& boxes() const { return m_boxes; }
    const Squares& inside() const { return m_inside; }

private:
    const Maze& m_maze;
    SquareSet m_members;
    Squares m_boxes;
    Squares m_inside;
};

} // namespace tilestride::solving
