#include "ui/levels/thumbnail_painter.h"

#include "core/scene/level_scene.h"
#include "ui/context/conversions.h"
#include "ui/render/image_cache.h"
#include "ui/render/scene_painter.h"
#include "ui/theme/editor_colors.h"

#include <QPainter>
#include <QPalette>

#include <unordered_map>

namespace tilestride::ui {
namespace {

/// Gives a premultiplied colour.
using WordColor = std::function<QRgb(std::uint32_t word)>;

QRgb averageColorOf(const Picture& picture, ImageCache& images, Color tint) {
    const QImage image = picture ? images.image(*picture.image, tint) : QImage();
    const QRect source = toQt(picture.source).intersected(image.rect());
    if (source.isEmpty()) {
        return QColor(Qt::gray).rgba();
    }
    const QImage dot =
        image.copy(source).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return qPremultiply(dot.pixelColor(0, 0).rgba());
}

QImage sampleCells(const CellGrid& words, const Grid& grid, const RectF& area, QSize size,
                   const WordColor& colorOf) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    const Vec2 step{area.width / size.width(), area.height / size.height()};
    std::unordered_map<std::uint32_t, QRgb> colors{{0, 0}};
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const std::uint32_t word =
                words.at(grid.cellAt(area.origin() + Vec2{x + 0.5, y + 0.5} * step));
            const auto [known, isNew] = colors.try_emplace(word);
            if (isNew) {
                known->second = colorOf(word);
            }
            image.setPixel(x, y, known->second);
        }
    }
    return image;
}

/// Null if the item is to be drawn as it is in the level.
QImage sampledItem(const Project& project, const DrawItem& item, ImageCache& images,
                   const RectF& area, QSize size) {
    const auto isTiny = [&](const Grid& grid) {
        constexpr double leastSide = 4;
        return grid.cellSize.width * (size.width() / area.width) < leastSide;
    };
    if (const auto* tiles = std::get_if<TilesItem>(&item.content); tiles && isTiny(tiles->grid)) {
        return sampleCells(tiles->tiles->words(), tiles->grid, area, size, [&](std::uint32_t word) {
            const TileLook look = tileLook(project, tiles->tiles->decode(word).tile, {});
            return averageColorOf(look.picture, images, item.tint);
        });
    }
    if (const auto* cells = std::get_if<ValuesItem>(&item.content); cells && isTiny(cells->grid)) {
        return sampleCells(cells->layer->values, cells->grid, area, size, [&](std::uint32_t word) {
            const auto meaning = cells->layer->meanings.find(word);
            const bool known = meaning != cells->layer->meanings.end();
            return qPremultiply((known ? toQt(meaning->second.color) : QColor(Qt::gray)).rgba());
        });
    }
    return {};
}

} // namespace

QImage drawThumbnail(const Project& project, const Level& level, ImageCache& images, double scale) {
    const RectF area = pixelBounds(level);
    const QSize size = (toQt(area).size() * scale).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(size.width() / area.width, size.height() / area.height);
    painter.translate(toQt(-area.origin()));

    DrawList waiting = drawLevel(project, level);
    const auto paintWaiting = [&] {
        paintScene(painter, waiting, images, {.area = area, .designerMarks = false});
        waiting.items.clear();
    };
    for (DrawItem& item : std::exchange(waiting.items, {})) {
        if (const QImage sampled = sampledItem(project, item, images, area, size);
            sampled.isNull()) {
            waiting.items.push_back(std::move(item));
        } else {
            paintWaiting();
            painter.setOpacity(item.opacity);
            painter.drawImage(toQt(area), sampled);
            painter.setOpacity(1);
        }
    }
    paintWaiting();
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
