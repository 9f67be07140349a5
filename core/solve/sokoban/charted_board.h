#pragma once

#include "core/play/sokoban/puzzle.h"
#include "core/solve/sokoban/search/search.h"

namespace tilestride::solving {

/// Translates between a board and its maze.
class ChartedBoard {
public:
    /// Nothing if there is more floor than squares can number.
    static std::optional<ChartedBoard> of(const Puzzle& puzzle);

    const Maze& maze() const { return m_maze; }
    /// False if boxes and goals differ in number, in the player's reach or in a cell beyond it.
    bool isBalanced() const { return m_isBalanced; }

    /// Makes the pushes, and the walks between them, by the real rules. Stops if time runs out.
    void play(Puzzle& puzzle, const Pushes& pushes, const Budget& budget) const;

private:
    Maze m_maze;
    /// By square.
    std::vector<Point> m_cells;
    bool m_isBalanced = true;
};

} // namespace tilestride::solving
