#include "ui/level/painting/stamp_thumbnail.h"

#include "ui/canvas/render/tile_painter.h"

#include <QGuiApplication>
#include <QPainter>

namespace tilestride::ui {

QPixmap stampThumbnail(const Project& project, ImageCache& images, const Stamp& stamp, int side) {
    const double ratio = qGuiApp->devicePixelRatio();
    QPixmap picture(QSize(side, side) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    if (stamp.size.empty()) {
        return picture;
    }
    // Cells as large as the largest tile, so that none reaches out of the picture.
    Grid grid{{1, 1}};
    for (const StampLayer& layer : stamp.layers) {
        for (const TileRef& tile : layer.tiles.palette()) {
            const Rect source = pictureOf(project, tile).source;
            grid.cellSize = {std::max(grid.cellSize.width, source.width),
                             std::max(grid.cellSize.height, source.height)};
        }
    }
    const RectF area = grid.boundsOf(Rect::at({}, stamp.size).intersected({0, 0, side, side}));
    const double scale = side / std::max(area.width, area.height);
    QPainter painter(&picture);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    painter.translate(-area.width / 2, -area.height / 2);
    for (const StampLayer& layer : stamp.layers) {
        paintTiles(painter, {&layer.tiles, grid}, area, {project, images});
    }
    painter.end();
    return picture;
}

} // namespace tilestride::ui
