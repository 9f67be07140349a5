#pragma once

#include "core/base/result.h"
#include "core/model/level.h"

#include <cstdint>

namespace tilestride {

/// What a cell of a Sokoban board holds: any of `flag`.
using CellFlags = std::uint8_t;

namespace flag {
inline constexpr CellFlags wall = 1;
inline constexpr CellFlags goal = 2;
inline constexpr CellFlags box = 4;
inline constexpr CellFlags player = 8;
inline constexpr CellFlags all = wall | goal | box | player;
} // namespace flag

/// A Sokoban position. Cells count from 0 at the top left.
class Board {
public:
    static constexpr int maxSide = 256;

    Board() = default;
    explicit Board(Size size);

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    bool contains(Point cell) const { return Rect::at({}, m_size).contains(cell); }

    /// Nothing, off the board.
    CellFlags at(Point cell) const { return contains(cell) ? m_cells[indexOf(cell)] : 0; }
    /// Whether the cell holds any of `flags`.
    bool has(Point cell, CellFlags flags) const { return (at(cell) & flags) != 0; }
    /// A wall, or off the board.
    bool blocks(Point cell) const { return !contains(cell) || has(cell, flag::wall); }
    /// Row by row.
    std::vector<Point> cellsWith(CellFlags flags) const;

    /// A wall shares its cell with nothing. Cells off the board are ignored.
    void set(Point cell, CellFlags flags);
    void add(Point cell, CellFlags flags) { set(cell, static_cast<CellFlags>(at(cell) | flags)); }
    void remove(Point cell, CellFlags flags) {
        set(cell, static_cast<CellFlags>(at(cell) & ~flags));
    }

    friend bool operator==(const Board&, const Board&) = default;

private:
    std::size_t indexOf(Point cell) const {
        const int index = cell.y * m_size.width + cell.x;
        return static_cast<std::size_t>(index);
    }

    Size m_size;
    std::vector<CellFlags> m_cells;
};

/// The level's lowest value layer; null if it has none.
const Layer* boardLayer(const Level& level);
/// The cells of `cellBounds(level)`. Fails without a board layer, and past `Board::maxSide`.
Result<Board> boardOf(const Level& level);
/// Also gives the level the board's size. A level without a board layer is left alone.
void setBoard(Level& level, const Board& board);

/// An empty board layer, which names and colours each set of flags.
Layer makeBoardLayer(LayerId id);
Level makePuzzleLevel(IdSource& ids, std::string name, const Board& board);

} // namespace tilestride
