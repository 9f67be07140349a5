#pragma once

#include "core/scene/draw_list.h"

namespace tilestride {

class Board;

/// How a board is shown at one moment of a game.
struct BoardLook {
    /// A step in the direction in which the player looks.
    Point facing{0, 1};
    /// From the player's cell, in pixels.
    Vec2 playerOffset;
    /// The cell of the box that is drawn `boxOffset` pixels away from it.
    std::optional<Point> slidingBox;
    Vec2 boxOffset;
    /// The pixels in sight. Cells well outside them are left out.
    std::optional<RectF> area;
};

/// Adds the board, in the skin of the list's project and at the list's time.
void drawBoard(DrawList& list, const Board& board, const Grid& grid, const BoardLook& look = {});

} // namespace tilestride
