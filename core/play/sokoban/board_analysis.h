#pragma once

#include "core/play/sokoban/board.h"

/// What can be told from a board without searching.
namespace tilestride {

/// Some of the cells of a board.
class CellMask {
public:
    CellMask() = default;
    explicit CellMask(Size size) : m_marks(size) {}

    bool contains(Point cell) const { return m_marks.at(cell) != 0; }
    /// Row by row.
    std::vector<Point> cells() const { return m_marks.cellsWith(flag::all); }

    void insert(Point cell) { m_marks.set(cell, flag::all); }
    void erase(Point cell) { m_marks.set(cell, 0); }

    friend bool operator==(const CellMask&, const CellMask&) = default;

private:
    Board m_marks;
};

/// What is joined to the border. Boxes on goals that can never move close a board as walls do.
CellMask exteriorOf(const Board& board);
/// What is neither wall nor exterior.
CellMask floorOf(const Board& board);

/// The board with all that is walled off from the player made wall: boxes and goals there are
/// decoration, and count for nothing. Without a player, the board as it is.
Board playedPart(const Board& board);

/// The floor of the played part from which a box can never reach a goal.
CellMask deadSquares(const Board& board);

struct BoardProblem {
    enum class Kind { NoPlayer, ManyPlayers, NoBoxes, Unequal, NotClosed, StuckBox };

    Kind kind = Kind::NoPlayer;
    /// Translatable.
    const char* text = "";
    /// Where to look; may be empty.
    std::vector<Point> cells;
};

/// At most one of each kind.
std::vector<BoardProblem> boardProblems(const Board& board);

} // namespace tilestride
