#include "ui/canvas/grid_painter.h"

#include "ui/context/conversions.h"

#include <QPainter>

namespace tilestride::ui {

void paintGridLines(QPainter& painter, const Grid& grid, const Rect& cells, const QTransform& view,
                    const QColor& color) {
    constexpr double hiddenBelow = 6;
    constexpr double fullAbove = 20;
    const QRectF cell = view.mapRect(toQt(grid.boundsOf(cells.origin())));
    const double strength =
        (std::min(cell.width(), cell.height()) - hiddenBelow) / (fullAbove - hiddenBelow);
    if (strength <= 0 || cells.empty()) {
        return;
    }
    const QColor faded = withAlpha(color, qRound(color.alpha() * std::min(strength, 1.0)));
    const QRectF all = view.mapRect(toQt(grid.boundsOf(cells)));
    const double hairline = 1 / painter.device()->devicePixelRatioF();
    for (int column = 0; column <= cells.width; ++column) {
        painter.fillRect(QRectF(all.x() + column * cell.width(), all.y(), hairline, all.height()),
                         faded);
    }
    for (int row = 0; row <= cells.height; ++row) {
        painter.fillRect(QRectF(all.x(), all.y() + row * cell.height(), all.width(), hairline),
                         faded);
    }
}

} // namespace tilestride::ui
