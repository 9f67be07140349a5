#pragma once

#include "ui/level/levels/level_thumbnails.h"

class QPainter;
class QPalette;

namespace tilestride {
struct Project;
}

namespace tilestride::ui {

/// The level's `pixelBounds` at `scale`. Cells too small to show a picture are sampled, each by its
/// tile's average colour, so the cost follows the pixels and not the cells.
QImage drawThumbnail(const Project& project, const Level& level, ImageCache& images, double scale);

/// The level's ground, picture and border. `view` maps the level's pixels to the painter's.
void paintLevelCard(QPainter& painter, const Level& level, const Thumbnail& thumbnail,
                    const QTransform& view, const QPalette& palette);

} // namespace tilestride::ui
