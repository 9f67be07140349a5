#include "core/tools/paint/inks/board_watch.h"

namespace tilestride {

BoardWatch::BoardWatch(const Workspace& workspace) : m_workspace(workspace) {
    m_connections.push_back(workspace.level.changed.connect([this] { follow(); }));
    m_connections.push_back(workspace.document.changed.connect([this](const ChangeSet& changes) {
        if (changes.replaced && isPuzzle()) {
            // Another project may have the same level with the same board.
            m_board = failure({});
        }
        follow();
    }));
    follow();
}

void BoardWatch::follow() {
    const Level* level = m_workspace.currentLevel();
    const LevelId puzzle = level && level->mode == LevelMode::Sokoban ? level->id : LevelId{};
    Result<Board> board = puzzle ? boardOf(*level) : Result<Board>(failure({}));
    if (puzzle == m_level && board == m_board) {
        return;
    }
    m_level = puzzle;
    m_board = std::move(board);
    m_problems = m_board ? boardProblems(*m_board) : std::vector<BoardProblem>{};
    m_deadCells = m_board ? Region::fromCells(deadSquares(*m_board).cells()) : Region{};
    m_problemCells = {};
    for (const BoardProblem& problem : m_problems) {
        m_problemCells = m_problemCells.united(Region::fromCells(problem.cells));
    }
    changed.notify();
}

} // namespace tilestride
