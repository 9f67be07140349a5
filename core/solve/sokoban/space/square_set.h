#pragma once

#include "core/solve/sokoban/space/maze.h"

#include <algorithm>
#include <span>

namespace tilestride::solving {

/// A set that is emptied in constant time.
class SquareSet {
public:
    explicit SquareSet(const Maze& maze, std::span<const Square> squares = {})
        : m_stamps(maze.size()) {
        assign(squares);
    }

    bool contains(Square square) const { return m_stamps[square] == m_stamp; }
    /// Whether it was new.
    bool insert(Square square) {
        const bool isNew = !contains(square);
        m_stamps[square] = m_stamp;
        return isNew;
    }
    void erase(Square square) { m_stamps[square] = 0; }
    void clear() {
        if (++m_stamp == 0) {
            std::ranges::fill(m_stamps, 0);
            m_stamp = 1;
        }
    }
    void assign(std::span<const Square> squares) {
        clear();
        for (const Square square : squares) {
            insert(square);
        }
    }

private:
    std::vector<std::uint32_t> m_stamps;
    std::uint32_t m_stamp = 0;
};

} // namespace tilestride::solving
