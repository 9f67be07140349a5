#include "core/scene/modes/sokoban/move_line.h"

#include "core/play/sokoban/lurd.h"

namespace tilestride {

MoveLine::MoveLine(Puzzle start, std::string_view moves, Fit fit) : m_puzzle(std::move(start)) {
    for (const Direction direction : parseMoves(moves).value_or(std::vector<Direction>{})) {
        const std::string_view rest = moves.substr(std::min(m_position, moves.size()));
        const bool moved = move(direction);
        if (fit == Fit::Exact && !moved) {
            break;
        }
        if (fit == Fit::Exact && !rest.starts_with(m_moves.back())) {
            seek(m_position - 1);
            m_moves.pop_back();
            m_directions.pop_back();
            break;
        }
        if (m_puzzle.isWon()) {
            break;
        }
    }
    seek(0);
}

bool MoveLine::move(Direction direction) {
    const MoveKind kind = m_puzzle.move(direction);
    if (kind == MoveKind::Blocked) {
        return false;
    }
    if (isAtEnd() || m_directions[m_position] != direction) {
        m_directions.resize(m_position);
        m_directions.push_back(direction);
        m_moves.resize(m_position);
        m_moves.push_back(moveLetter(direction, kind == MoveKind::Push));
    }
    ++m_position;
    return true;
}

void MoveLine::seek(std::size_t position) {
    for (; m_position > position; --m_position) {
        m_puzzle.undo();
    }
    for (; m_position < position && !isAtEnd(); ++m_position) {
        m_puzzle.move(m_directions[m_position]);
    }
}

} // namespace tilestride
