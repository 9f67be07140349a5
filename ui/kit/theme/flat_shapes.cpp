#include "ui/kit/theme/flat_shapes.h"

#include <QPainter>
#include <QPalette>
#include <QPolygonF>

#include <cmath>

namespace tilestride::ui::flat {
namespace {

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& color, qreal width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

} // namespace

QColor mix(const QColor& from, const QColor& to, float amount) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

QColor headerColor(const QPalette& palette) {
    return mix(palette.window().color(), palette.windowText().color(), 0.05F);
}

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline,
             qreal radius) {
    // A one pixel pen is only sharp when it runs through pixel centres.
    const qreal inset = outline.alpha() > 0 ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(outline, 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawEdge(QPainter& painter, const QRect& rect, Qt::Edge edge, const QColor& color, int width) {
    QRect line = rect;
    switch (edge) {
    case Qt::TopEdge:
        line.setHeight(width);
        break;
    case Qt::LeftEdge:
        line.setWidth(width);
        break;
    case Qt::BottomEdge:
        line.setTop(rect.bottom() + 1 - width);
        break;
    case Qt::RightEdge:
        line.setLeft(rect.right() + 1 - width);
        break;
    }
    painter.fillRect(line, color);
}

void drawChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType arrow, const QColor& color) {
    const qreal sign = arrow == Qt::DownArrow || arrow == Qt::RightArrow ? 1 : -1;
    QPolygonF points({{-3, -1.5 * sign}, {0, 1.5 * sign}, {3, -1.5 * sign}});
    if (arrow == Qt::LeftArrow || arrow == Qt::RightArrow) {
        for (QPointF& point : points) {
            point = point.transposed();
        }
    }
    drawStroke(painter, points.translated(rect.center()), color, 1.4);
}

void drawTick(QPainter& painter, const QRectF& rect, const QColor& color) {
    const QPolygonF points({{-3.5, 0.2}, {-1, 2.7}, {3.5, -2.6}});
    drawStroke(painter, points.translated(rect.center()), color, 1.7);
}

} // namespace tilestride::ui::flat
