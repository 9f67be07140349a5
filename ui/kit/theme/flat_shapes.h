#pragma once

#include <QColor>
#include <QRectF>

class QPainter;
class QPalette;

/// The few shapes that the flat style is made of. Each leaves the painter as it found it.
namespace tilestride::ui::flat {

inline constexpr qreal cornerRadius = 4;

QColor mix(const QColor& from, const QColor& to, float amount);

/// The strip behind dock titles.
QColor headerColor(const QPalette& palette);

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill,
             const QColor& outline = Qt::transparent, qreal radius = cornerRadius);
void drawEdge(QPainter& painter, const QRect& rect, Qt::Edge edge, const QColor& color,
              int width = 1);
void drawChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType arrow, const QColor& color);
void drawTick(QPainter& painter, const QRectF& rect, const QColor& color);

} // namespace tilestride::ui::flat
