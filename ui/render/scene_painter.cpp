#include "ui/render/scene_painter.h"

#include "core/base/overloaded.h"
#include "ui/context/conversions.h"
#include "ui/render/entity_painter.h"
#include "ui/render/image_cache.h"
#include "ui/render/picture_painter.h"
#include "ui/render/tile_painter.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

constexpr double dimmedOpacity = 0.3;

void paintBackdrop(QPainter& painter, const BackdropItem& item, const QImage& image,
                   const RectF& area) {
    const ImageLayer& layer = *item.layer;
    const Size size = image.isNull() ? layer.image.size : fromQt(image.size());
    if (size.empty()) {
        return;
    }
    const Grid copies{size, item.origin};
    const Rect seen = copies.cellsIn(area);
    const Rect wanted{layer.repeatX ? seen.x : 0, layer.repeatY ? seen.y : 0,
                      layer.repeatX ? seen.width : 1, layer.repeatY ? seen.height : 1};
    if (image.isNull() || wanted.size() == Size{1, 1}) {
        paintImagePart(painter, image, Rect::at({}, size), toQt(copies.boundsOf(wanted)));
        return;
    }
    QBrush pattern(image);
    pattern.setTransform(QTransform::fromTranslate(item.origin.x, item.origin.y));
    painter.fillRect(toQt(copies.boundsOf(wanted)), pattern);
}

/// Whole device pixels, or the layer's art would shimmer against the others as it scrolls.
Vec2 snappedShift(const QPainter& painter, Vec2 shift) {
    const double scale = painter.deviceTransform().m11();
    return Vec2{std::round(shift.x * scale), std::round(shift.y * scale)} / scale;
}

} // namespace

bool paintScene(QPainter& painter, const DrawList& list, ImageCache& images,
                const ScenePainting& painting) {
    bool animated = list.hasMovingEntities;
    for (const DrawItem& item : list.items) {
        const Vec2 shift =
            snappedShift(painter, parallaxShift(item.parallax, painting.camera.value_or(Vec2{})));
        const RectF area = painting.area.translated(-shift);
        const bool dimmed = painting.isDimmed && painting.isDimmed(item.layer);

        painter.save();
        painter.translate(toQt(shift));
        painter.setOpacity(painter.opacity() * item.opacity * (dimmed ? dimmedOpacity : 1));
        std::visit(Overloaded{
                       [&](const TilesItem& tiles) {
                           const TilePainting how{*list.project, images, list.time, item.tint};
                           animated = paintTiles(painter, tiles, area, how) || animated;
                       },
                       [&](const ValuesItem& values) { paintValues(painter, values, area); },
                       [&](const BackdropItem& backdrop) {
                           if (const auto bounds = painting.backdropBounds) {
                               painter.setClipRect(toQt(bounds->translated(-shift)),
                                                   Qt::IntersectClip);
                           }
                           paintBackdrop(painter, backdrop,
                                         images.image(backdrop.layer->image, item.tint), area);
                       },
                       [&](const PictureItem& picture) {
                           paintPictureItem(painter, picture,
                                            images.image(*picture.picture.image, item.tint));
                       },
                       [&](const ShapeItem& shape) {
                           if (shape.tangible || painting.designerMarks) {
                               paintShapeItem(painter, shape, item.tint);
                           }
                       },
                       [&](const TextItem& text) { paintTextItem(painter, text, item.tint); },
                       [&](const FillItem& fill) { paintFillItem(painter, fill, item.tint); },
                   },
                   item.content);
        painter.restore();
    }
    return animated;
}

} // namespace tilestride::ui
