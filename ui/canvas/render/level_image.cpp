#include "ui/canvas/render/level_image.h"

#include "core/base/limits.h"
#include "core/model/cell_blocks.h"
#include "core/scene/level_scene.h"
#include "ui/canvas/render/cells/cell_cache.h"
#include "ui/canvas/render/scene_painter.h"
#include "ui/kit/context/conversions.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

/// Tiled frames an infinite map by the blocks of 16 x 16 cells that hold anything.
Rect framedCells(const Level& level) {
    if (!level.unbounded) {
        return cellBounds(level);
    }
    Level bare = level;
    bare.size = {};
    const Rect used = cellBounds(bare);
    const Grid blocks{{16, 16}};
    return used.empty() ? Rect{0, 0, 1, 1}
                        : regridded(regridded(used, {{1, 1}}, blocks), blocks, {{1, 1}});
}

RectF framedPixels(const Level& level) {
    const Grid grid = level.grid();
    // A hexagon with sides of an odd length is a pixel shorter than its box.
    const Vec2 slack = grid.boundsOf(Point{}).size() - boundsOf(grid.outlineOf({})).size();
    const RectF box = grid.boundsOf(framedCells(level));
    // Isometric cells of an odd size end on half a pixel, which is left out.
    const Vec2 size = box.size() - slack;
    return {std::ceil(box.x), std::floor(box.y), std::floor(size.x), std::floor(size.y)};
}

RectF imageFrame(const Level& level, bool withObjects) {
    const RectF bounds = framedPixels(level);
    RectF frame = bounds;
    for (const PlacedLayer& placed : drawnLayers(level)) {
        if (!placed.layer->as<GroupLayer>() && (withObjects || !placed.layer->as<ObjectLayer>())) {
            frame = frame.united(bounds.translated(placed.style.offset));
        }
    }
    return RectF::spanning({std::floor(frame.x), std::floor(frame.y)},
                           {std::ceil(frame.right()), std::ceil(frame.bottom())});
}

Result<QImage> blankImage(Vec2 wanted) {
    // QPainter's coordinates end here.
    constexpr int longest = 32'767;
    constexpr double mostPixels = double{limits::imageSide} * limits::imageSide;
    // A scale such as 1/3 must not lose a whole pixel to rounding.
    const auto whole = [](double length) { return std::max(1, floorToInt(length + 1e-6)); };
    const Size size{whole(wanted.x), whole(wanted.y)};

    QImage image;
    if (std::max(size.width, size.height) <= longest && wanted.x * wanted.y <= mostPixels) {
        image = QImage(toQt(size), QImage::Format_ARGB32_Premultiplied);
    }
    if (image.isNull()) {
        const QString cause = QCoreApplication::translate(
            "LevelImage",
            "a picture of %1 x %2 pixels is too large; choose a smaller scale or size");
        return failure({{}, {}, cause.arg(size.width).arg(size.height).toStdString()});
    }
    image.fill(Qt::transparent);
    return image;
}

} // namespace

bool needsFonts(const Project& project, const Level& level) {
    return std::ranges::any_of(drawLevel(project, level).items, [](const DrawItem& item) {
        return std::holds_alternative<TextItem>(item.content);
    });
}

Result<QImage> levelImage(const Project& project, const Level& level, ImageCache& images,
                          const LevelImageOptions& options) {
    const RectF frame = imageFrame(level, options.withObjects);
    double scale = options.scale;
    if (options.longestSide) {
        scale = std::min(scale, *options.longestSide / std::max(frame.width, frame.height));
    }
    Result<QImage> image = blankImage(frame.size() * scale);
    if (image) {
        QPainter painter(&*image);
        painter.scale(scale, scale);
        painter.translate(toQt(-frame.origin()));
        const SceneOptions scene{.time = options.time, .withObjects = options.withObjects};
        CellCache cells(0);
        paintScene(painter, drawLevel(project, level, scene), images,
                   {.area = frame, .cells = scale < 1 ? &cells : nullptr});
    }
    return image;
}

} // namespace tilestride::ui
