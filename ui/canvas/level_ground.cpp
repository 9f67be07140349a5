#include "ui/canvas/level_ground.h"

#include "ui/canvas/render/cell_painter.h"
#include "ui/canvas/viewport.h"
#include "ui/kit/context/conversions.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

Region groundInSight(const Level& level, const Viewport& viewport) {
    return Region(cellsInSight(level.grid(), cellBounds(level), viewport.visibleArea()));
}

QRectF boxOnScreen(const Level& level, const Viewport& viewport) {
    return viewport.transform().mapRect(toQt(pixelBounds(level)));
}

QRectF groundOnScreen(const QPainter& painter, const Level& level, const Viewport& viewport) {
    return level.unbounded ? painter.window()
                           : boxOnScreen(level, viewport).intersected(painter.window());
}

} // namespace

void paintLevelGround(QPainter& painter, const Level& level, const Viewport& viewport,
                      const EditorColors& colors) {
    const bool isBoxShaped = level.unbounded || level.lattice.isOrthogonal();
    if (!isBoxShaped || groundOnScreen(painter, level, viewport) != painter.window()) {
        painter.fillRect(painter.window(), colors.canvas);
    }
    std::vector coats{colors.levelBackground};
    if (level.background) {
        coats.push_back(toQt(*level.background));
    }
    painter.save();
    for (const QColor& color : coats) {
        if (isBoxShaped) {
            painter.fillRect(groundOnScreen(painter, level, viewport), color);
        } else {
            painter.setTransform(viewport.transform());
            fillCells(painter, level.grid(), groundInSight(level, viewport), color);
        }
    }
    painter.restore();
}

void paintLevelBorder(QPainter& painter, const Level& level, const Viewport& viewport,
                      const EditorColors& colors) {
    QPen pen(colors.levelBorder, 1, level.unbounded ? Qt::DashLine : Qt::SolidLine);
    painter.save();
    if (level.lattice.isOrthogonal()) {
        // What lies outside the level can still be seen and picked, but is plainly outside.
        const QRect ground = groundOnScreen(painter, level, viewport).toRect();
        for (const QRect& outside : QRegion(painter.window()).subtracted(ground)) {
            painter.fillRect(outside, withAlpha(colors.canvas, 200));
        }
        painter.setPen(pen);
        painter.drawRect(boxOnScreen(level, viewport)
                             .adjusted(-1, -1, 0, 0)
                             .intersected(painter.window().adjusted(-2, -2, 2, 2)));
    } else {
        // Nothing is dimmed here, since tall tiles rightly stand out over the edge.
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(viewport.transform());
        painter.drawLines(linesAround(level.grid(), groundInSight(level, viewport)));
    }
    painter.restore();
}

} // namespace tilestride::ui
