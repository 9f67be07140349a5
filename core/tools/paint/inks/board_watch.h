#pragma once

#include "core/edit/workspace.h"
#include "core/play/sokoban/board_analysis.h"

namespace tilestride {

/// Follows the board of the current level, and what is wrong with it.
class BoardWatch {
public:
    explicit BoardWatch(const Workspace& workspace);

    bool isPuzzle() const { return static_cast<bool>(m_level); }
    /// Fails for a level that is no puzzle, too.
    const Result<Board>& board() const { return m_board; }
    const std::vector<BoardProblem>& problems() const { return m_problems; }
    const Region& problemCells() const { return m_problemCells; }
    const Region& deadCells() const { return m_deadCells; }

    /// The board was edited, or another has taken its place.
    Signal<> changed;

private:
    void follow();

    const Workspace& m_workspace;
    LevelId m_level;
    Result<Board> m_board = failure({});
    std::vector<BoardProblem> m_problems;
    Region m_problemCells;
    Region m_deadCells;
    Connections m_connections;
};

} // namespace tilestride
