#include "core/edit/ops/collision_ops.h"

namespace tilestride {
namespace {

void replaceCollision(Tilesheet& sheet, const Region& tiles,
                      const std::function<CollisionShapes(Size)>& shapesFor) {
    tiles.forEachCell([&](TileKey key) {
        if (sheet.hasTile(key)) {
            const Size size = sheet.pictureOf(key).source.size();
            sheet.editTile(key, [&](TileData& data) { data.collision = shapesFor(size); });
        }
    });
}

} // namespace

CollisionShapes shapesOfPreset(CollisionPreset preset, Size tile) {
    const double width = tile.width;
    const double height = tile.height;
    const auto solid = [](const RectF& box) {
        return CollisionShape::rectangle(CollisionKind::Solid, box);
    };
    const auto slope = [&](double peak) {
        return CollisionShape::polygon(CollisionKind::Solid,
                                       {{0, height}, {peak, 0}, {width, height}});
    };
    switch (preset) {
    case CollisionPreset::None:
        break;
    case CollisionPreset::Solid:
        return {solid({0, 0, width, height})};
    case CollisionPreset::OneWay:
        return {CollisionShape::rectangle(CollisionKind::OneWay, {0, 0, width, height})};
    case CollisionPreset::Hazard:
        return {CollisionShape::rectangle(CollisionKind::Hazard, {0, 0, width, height})};
    case CollisionPreset::TopHalf:
        return {solid({0, 0, width, height / 2})};
    case CollisionPreset::BottomHalf:
        return {solid({0, height / 2, width, height / 2})};
    case CollisionPreset::LeftHalf:
        return {solid({0, 0, width / 2, height})};
    case CollisionPreset::RightHalf:
        return {solid({width / 2, 0, width / 2, height})};
    case CollisionPreset::RisingSlope:
        return {slope(width)};
    case CollisionPreset::FallingSlope:
        return {slope(0)};
    }
    return {};
}

std::optional<CollisionPreset> presetOfTile(const Tilesheet& sheet, TileKey key) {
    CollisionShapes shapes = sheet.tile(key).collision;
    for (CollisionShape& shape : shapes) {
        shape.foreign = {};
    }
    for (int index = 0; index <= static_cast<int>(CollisionPreset::FallingSlope); ++index) {
        const auto preset = static_cast<CollisionPreset>(index);
        if (shapes == shapesOfPreset(preset, sheet.pictureOf(key).source.size())) {
            return preset;
        }
    }
    return std::nullopt;
}

CollisionShape transformedShape(CollisionShape shape, const Transform& transform) {
    const bool slants = transform.xAxis.x != 0 && transform.xAxis.y != 0;
    if (const RectF box = shape.bounds; slants && shape.form == CollisionForm::Rectangle) {
        shape.form = CollisionForm::Polygon;
        shape.points = {
            box.origin(), {box.right(), box.y}, box.origin() + box.size(), {box.x, box.bottom()}};
    }
    shape.bounds = transform.mapBounds(shape.bounds);
    for (Vec2& point : shape.points) {
        point = transform.map(point);
    }
    return shape;
}

CollisionShapes stretchedShapes(CollisionShapes shapes, Size from, Size to) {
    if (from == to || from.empty() || to.empty()) {
        return shapes;
    }
    // Multiplies first, so that an edge of the one tile is exactly an edge of the other.
    const auto stretch = [&](Vec2 point) {
        return Vec2{point.x * to.width / from.width, point.y * to.height / from.height};
    };
    for (CollisionShape& shape : shapes) {
        shape.bounds = RectF::at(stretch(shape.bounds.origin()), stretch(shape.bounds.size()));
        std::ranges::transform(shape.points, shape.points.begin(), stretch);
    }
    return shapes;
}

void applyCollisionPreset(Tilesheet& sheet, const Region& tiles, CollisionPreset preset) {
    replaceCollision(sheet, tiles, [preset](Size size) { return shapesOfPreset(preset, size); });
}

void setCollision(Tilesheet& sheet, const Region& tiles, const CollisionShapes& shapes,
                  Size drawnOn) {
    replaceCollision(sheet, tiles,
                     [&](Size size) { return stretchedShapes(shapes, drawnOn, size); });
}

} // namespace tilestride
