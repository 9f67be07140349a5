#pragma once

#include "core/scene/draw_list.h"

namespace tilestride {

/// Outlines and marks keep their size on screen, and reach this many of its pixels out of bounds.
inline constexpr int markReach = 8;

/// Of a picture or a shape, in the level's pixels. Other items may be anywhere.
inline std::optional<RectF> boundsOfItem(const DrawItem& item) {
    if (const auto* picture = std::get_if<PictureItem>(&item.content)) {
        return picture->transform.mapBounds(picture->box);
    }
    if (const auto* shape = std::get_if<ShapeItem>(&item.content)) {
        return shape->transform.mapBounds(shape->box);
    }
    return std::nullopt;
}

} // namespace tilestride
