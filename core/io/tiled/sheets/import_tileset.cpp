#include "core/io/tiled/sheets/import_tileset.h"

#include "core/io/image/image_size.h"
#include "core/io/tiled/import/conventions.h"
#include "core/io/tiled/sheets/object_alignment.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

std::optional<CollisionShape> importShape(const Object& object, CollisionKind tileKind,
                                          ImportContext& context) {
    Properties properties = object.properties;
    Foreign foreign = object.foreign;
    const CollisionKind kind = takeCollision(properties, foreign)
                                   .value_or(collisionNamed(object.className).value_or(tileKind));
    const Transform placement =
        Transform::translation(object.position) * Transform::rotation(object.rotation);
    const RectF box = RectF::spanning({}, object.size);
    const bool isBox = object.shape == ShapeKind::Rectangle || object.shape == ShapeKind::Ellipse;
    if (isBox ? box.empty() : object.shape != ShapeKind::Polygon || object.points.size() < 3) {
        context.warn(object, "collision shapes without an area, such as points and polylines, are "
                             "left out");
        return std::nullopt;
    }

    const bool upright = std::fmod(object.rotation, 90) == 0;
    CollisionShape shape = CollisionShape::rectangle(kind, placement.mapBounds(box));
    if (object.shape == ShapeKind::Ellipse) {
        shape.form = CollisionForm::Ellipse;
        if (!upright) {
            context.warn(object, "a rotated collision ellipse is read as an upright one around it");
        }
    } else if (!isBox || !upright) {
        const Vec2 size = object.size;
        Points points = isBox ? Points{{}, {size.x, 0}, size, {0, size.y}} : object.points;
        for (Vec2& point : points) {
            point = placement.map(point);
        }
        shape = CollisionShape::polygon(kind, points);
    }
    shape.foreign = std::move(foreign);
    return shape;
}

ClipId importAnimation(const Tile& tile, const Tilesheet& sheet, ImportContext& context) {
    Clip clip{context.ids().next<ClipId>(), fmt::format("{} {}", sheet.name, tile.id)};
    for (const AnimationFrame& frame : tile.animation) {
        if (frame.milliseconds == 0) {
            context.warn(tile, "animation frames of 0 ms are read as 1 ms");
        }
        clip.frames.push_back(
            Frame::ofTile({sheet.id, sheet.keyOf(frame.tileId)}, std::max(1, frame.milliseconds)));
    }
    return context.project().clips.add(std::move(clip)).id;
}

void importTile(const Tile& tile, Tilesheet& sheet, ImportContext& context) {
    const TileKey key = sheet.keyOf(tile.id);
    sheet.editTile(key, [&](TileData& data) {
        data.weight = tile.probability;
        data.className = tile.className;
        data.properties = context.importProperties(tile.properties);
        data.foreign = tile.foreign;
        if (sheet.kind == SheetKind::Collection) {
            data.image = withActualSize(tile.image);
            data.imagePart = tile.imagePart;
        }
        if (!tile.animation.empty()) {
            data.clip = importAnimation(tile, sheet, context);
        }

        const auto marked = takeCollision(data.properties, data.foreign);
        for (const Object& object : tile.shapes) {
            if (auto shape = importShape(object, marked.value_or(CollisionKind::Solid), context)) {
                data.collision.push_back(std::move(*shape));
            }
        }
        if (marked && data.collision.empty()) {
            const Rect whole = Rect::at({}, sheet.pictureOf(key).source.size());
            data.collision.push_back(CollisionShape::rectangle(*marked, toRectF(whole)));
        }
    });
}

} // namespace

SheetId importSheet(const Tileset& tileset, ImportContext& context) {
    Tilesheet sheet{context.ids().next<SheetId>(), tileset.name};
    sheet.kind = tileset.image ? SheetKind::Atlas : SheetKind::Collection;
    sheet.image = withActualSize(tileset.image.value_or(ImageRef{}));
    sheet.slicing = tileset.slicing;
    sheet.drawOffset = tileset.tileOffset;
    sheet.properties = context.importProperties(tileset.properties);
    sheet.foreign = tileset.foreign;
    for (const Tile& tile : tileset.tiles) {
        importTile(tile, sheet, context);
    }
    if (tileset.objectAlignment) {
        stateAlignment(sheet, *tileset.objectAlignment);
    }
    return context.project().sheets.add(std::move(sheet)).id;
}

void importTileset(const Tileset& tileset, ImportContext& context) {
    context.assignGids(importSheet(tileset, context), tileset.firstGid);
}

} // namespace tilestride::tiled
