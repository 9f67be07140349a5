#include "ui/art/tilesheet/tile_marks.h"

#include "core/model/project.h"
#include "ui/art/collision/collision_painter.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {

void paintCollisionMark(QPainter& painter, const ShownTile& tile, const EditorColors& colors) {
    if (tile.size.empty()) {
        return;
    }
    const QRectF box = tile.bounds.adjusted(0, 0, -1, -1);
    const QTransform toWidget(box.width() / tile.size.width, 0, 0, box.height() / tile.size.height,
                              box.x(), box.y());
    paintCollision(painter, tile.data.collision, toWidget, colors);
}

void paintClipBadge(QPainter& painter, const ShownTile& tile, const EditorColors& colors) {
    if (!tile.project.clips.contains(tile.data.clip)) {
        return;
    }
    const double side = std::clamp(tile.bounds.width() * 0.4, 9.0, 14.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(tile.bounds.bottomRight() - QPointF(side, side));
    painter.scale(side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.canvas);
    painter.drawEllipse(QRectF(0, 0, 1, 1));
    painter.setBrush(colors.keyframe);
    painter.drawPolygon(QPolygonF{{0.32, 0.2}, {0.84, 0.5}, {0.32, 0.8}});
}

} // namespace tilestride::ui
