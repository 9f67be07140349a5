#pragma once

#include "ui/canvas/render/tile_looks.h"

class QPainter;

namespace tilestride::ui {

/// `word` is not zero.
void paintTile(QPainter& painter, const Grid& grid, Point cell, std::uint32_t word,
               TileLooks& looks);

/// Draws the tiles that reach into `area`. Returns whether any of them is animated.
bool paintTiles(QPainter& painter, const TilesItem& item, const RectF& area,
                const TilePainting& painting);
bool paintTiles(QPainter& painter, const TilesItem& item, const RectF& area, TileLooks& looks);

QColor colorOfValue(const ValueLayer& layer, std::uint32_t value);
void paintValues(QPainter& painter, const ValuesItem& item, const RectF& area);

} // namespace tilestride::ui
