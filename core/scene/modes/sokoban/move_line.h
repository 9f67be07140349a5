#pragma once

#include "core/play/sokoban/puzzle.h"

namespace tilestride {

/// A puzzle, and the line of moves along which it can be taken back and forth.
class MoveLine {
public:
    enum class Fit {
        /// A blocked move is left out, as it is in play.
        Loose,
        /// The line ends at a blocked move, and where a walk has become a push, or a push a walk.
        Exact
    };

    /// `start` has made no move. The line is as much of `moves` as fits, up to a win.
    MoveLine(Puzzle start, std::string_view moves, Fit fit);

    const Puzzle& puzzle() const { return m_puzzle; }
    /// All of the line, as LURD, with what has been undone.
    const std::string& moves() const { return m_moves; }
    std::size_t position() const { return m_position; }
    /// The part of the line that has been played.
    std::string_view played() const { return std::string_view(m_moves).substr(0, m_position); }
    bool isAtEnd() const { return m_position == m_moves.size(); }

    /// False if it is blocked. A move off the line drops the rest of the line.
    bool move(Direction direction);
    /// Past the end is the end.
    void seek(std::size_t position);

private:
    Puzzle m_puzzle;
    std::vector<Direction> m_directions;
    std::string m_moves;
    std::size_t m_position = 0;
};

} // namespace tilestride
