#include "ui/tilesheet/tile_marks.h"

#include "core/model/project.h"
#include "ui/context/conversions.h"
#include "ui/theme/editor_colors.h"

#include <QPainter>
#include <QPainterPath>

namespace tilestride::ui {
namespace {

QBrush hatchingOf(CollisionKind kind, const EditorColors& colors) {
    switch (kind) {
    case CollisionKind::OneWay:
        return {colors.oneWay, Qt::HorPattern};
    case CollisionKind::Hazard:
        return {colors.hazard, Qt::DiagCrossPattern};
    case CollisionKind::Solid:
        break;
    }
    return {colors.solid, Qt::BDiagPattern};
}

QPainterPath pathOf(const CollisionShape& shape) {
    QPainterPath path;
    if (shape.form == CollisionForm::Polygon) {
        QPolygonF corners;
        for (const Vec2 point : shape.points) {
            corners << toQt(point);
        }
        path.addPolygon(corners);
        path.closeSubpath();
    } else if (shape.form == CollisionForm::Ellipse) {
        path.addEllipse(toQt(shape.bounds));
    } else {
        path.addRect(toQt(shape.bounds));
    }
    return path;
}

} // namespace

void paintCollisionMark(QPainter& painter, const ShownTile& tile, const EditorColors& colors) {
    if (tile.size.empty()) {
        return;
    }
    const QRectF box = tile.bounds.adjusted(0, 0, -1, -1);
    const QTransform toWidget(box.width() / tile.size.width, 0, 0, box.height() / tile.size.height,
                              box.x(), box.y());
    for (const CollisionShape& shape : tile.data.collision) {
        const QPainterPath path = toWidget.map(pathOf(shape));
        const QBrush hatching = hatchingOf(shape.kind, colors);
        painter.fillPath(path, withAlpha(colors.canvas, 90));
        // Fainter than the selection's outline, which must still stand out.
        painter.setPen(withAlpha(hatching.color(), 110));
        painter.setBrush(hatching);
        painter.drawPath(path);
    }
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
