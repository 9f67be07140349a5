#pragma once

#include "core/scene/puzzle/skin.h"

/// How a board looks without a skin.
namespace tilestride {

/// What a part's look depends on.
struct PartSetting {
    /// Whether the cell that step away is a wall.
    std::function<bool(Point)> isWall = [](Point) { return false; };
    /// Every other square of the floor is a shade darker.
    bool shaded = false;
    Point facing{0, 1};
};

void drawBuiltInPart(DrawList& list, BoardPart part, const RectF& cell,
                     const PartSetting& setting = {});

/// A flat colour, for boards zoomed out too far to show detail.
Color plainColorOf(BoardPart part);

} // namespace tilestride
