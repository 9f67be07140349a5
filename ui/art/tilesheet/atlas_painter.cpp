#include "ui/art/tilesheet/atlas_painter.h"

#include "core/model/grid.h"
#include "ui/canvas/render/picture_painter.h"
#include "ui/canvas/viewport.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {

void paintAtlasImage(QPainter& painter, const QImage& image, Size size, const Viewport& viewport,
                     const EditorColors& colors) {
    const Rect seen = Grid{{1, 1}}.cellsIn(viewport.visibleArea()).intersected(Rect::at({}, size));
    const auto inWidget = [&](const Rect& pixels) {
        return viewport.transform().mapRect(toQt(toRectF(pixels)));
    };
    paintCheckers(painter, inWidget(Rect::at({}, size)), colors.checkerLight, colors.checkerDark);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, viewport.zoom() < 1);
    paintImagePart(painter, image, seen, inWidget(seen));
    painter.restore();
}

void paintSlicing(QPainter& painter, const Slicing& slicing, Size image, const Viewport& viewport,
                  const EditorColors& colors) {
    const Size grid = slicing.gridIn(image);
    const auto inWidget = [&](const Rect& pixels) {
        return viewport.transform().mapRect(toQt(toRectF(pixels))).toRect();
    };
    const QRect cut = grid.empty() ? QRect() : inWidget(slicing.pixelsOf(Rect::at({}, grid)));
    const QColor dim = withAlpha(colors.canvas, 190);
    for (const QRect& leftover : QRegion(inWidget(Rect::at({}, image))).subtracted(cut)) {
        painter.fillRect(leftover, dim);
    }
    constexpr double narrowestDrawn = 3;
    const int narrowest = std::min(slicing.tileSize.width, slicing.tileSize.height);
    if (grid.empty() || narrowest * viewport.zoom() < narrowestDrawn) {
        return;
    }
    // A band is as wide as the spacing, and so a plain line where there is none.
    const auto paintBand = [&](const QRect& band) {
        painter.fillRect(band, dim);
        painter.drawRect(band);
    };
    painter.setPen(colors.selection);
    painter.drawRect(cut);
    for (int column = 1; column < grid.width; ++column) {
        const Rect next = slicing.pixelsOf({column, 0, 1, grid.height});
        paintBand(inWidget({next.x - slicing.spacing, next.y, slicing.spacing, next.height}));
    }
    for (int row = 1; row < grid.height; ++row) {
        const Rect next = slicing.pixelsOf({0, row, grid.width, 1});
        paintBand(inWidget({next.x, next.y - slicing.spacing, next.width, slicing.spacing}));
    }
}

} // namespace tilestride::ui
