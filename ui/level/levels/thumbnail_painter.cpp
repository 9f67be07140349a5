#include "ui/level/levels/thumbnail_painter.h"

#include "core/scene/level_scene.h"
#include "ui/canvas/render/cells/cell_cache.h"
#include "ui/canvas/render/scene_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>
#include <QPalette>

namespace tilestride::ui {

QImage drawThumbnail(const Project& project, const Level& level, ImageCache& images, double scale) {
    const RectF area = pixelBounds(level);
    const QSize size = (toQt(area).size() * scale).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(size.width() / area.width, size.height() / area.height);
    painter.translate(toQt(-area.origin()));

    CellCache cells(0);
    paintScene(painter, drawLevel(project, level), images,
               {.area = area, .designerMarks = false, .cells = &cells});
    painter.end();
    return image;
}

void paintLevelCard(QPainter& painter, const Level& level, const Thumbnail& thumbnail,
                    const QTransform& view, const QPalette& palette) {
    const EditorColors colors = editorColors(palette);
    const QRectF frame = view.mapRect(toQt(pixelBounds(level)));
    painter.fillRect(frame, level.background ? toQt(*level.background) : colors.levelBackground);
    const QRectF target = view.mapRect(toQt(thumbnail.area));
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          target.width() < thumbnail.image.width());
    painter.drawImage(target, thumbnail.image);
    painter.setPen(QPen(colors.levelBorder, 1, level.unbounded ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(frame);
}

} // namespace tilestride::ui
