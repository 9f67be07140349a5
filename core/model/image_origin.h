#pragma once

#include "core/model/level.h"

namespace tilestride {

/// Where an image layer with no offset begins: at the corner of the box around the level's size.
inline Vec2 imageOrigin(const LevelInfo& level) {
    return level.lattice.orientation == Orientation::Isometric
               ? level.grid().boundsOf(Rect::at({}, level.size)).origin()
               : Vec2{};
}

} // namespace tilestride
