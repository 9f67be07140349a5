#pragma once

#include "core/scene/draw_list.h"

class QPainter;

namespace tilestride::ui {

class ImageCache;

struct TilePainting {
    const Project& project;
    ImageCache& images;
    Time time{};
    Color tint = Color::white();
};

/// Draws the tiles that reach into `area`. Returns whether any of them is animated.
bool paintTiles(QPainter& painter, const TilesItem& item, const RectF& area,
                const TilePainting& painting);

void paintValues(QPainter& painter, const ValuesItem& item, const RectF& area);

} // namespace tilestride::ui
