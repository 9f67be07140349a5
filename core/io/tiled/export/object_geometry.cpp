#include "core/io/tiled/export/object_geometry.h"

#include "core/base/text.h"
#include "core/io/tiled/objects/object_components.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/project.h"

namespace tilestride::tiled {
namespace {

bool hasBox(ShapeKind kind) {
    return kind == ShapeKind::Rectangle || kind == ShapeKind::Ellipse || kind == ShapeKind::Capsule;
}

TileRef tileOrFirstFrame(const EntityView& entity, const Project& project) {
    const Clip* clip = project.clips.find(entity.get(field::clip));
    if (clip && !clip->frames.empty()) {
        const Frame& frame = clip->frames.front();
        if (frame.unit == FrameUnit::Tiles && frame.area.size() == Size{1, 1}) {
            return {frame.sheet, frame.area.origin()};
        }
    }
    return entity.get(field::tile);
}

/// Undoes a projection, and the noise that it left in the last digits.
Vec2 backInPlane(const Transform& projection, Vec2 point) {
    if (projection == Transform{}) {
        return point;
    }
    constexpr double steps = 1e7;
    const Vec2 exact = projection.inverted().value_or(Transform{}).map(point);
    // Adding zero turns a negative zero into zero.
    return Vec2{std::round(exact.x * steps), std::round(exact.y * steps)} / steps + Vec2{};
}

/// The point of the box, as a share of its size, that is at `pivot` once the scale has mirrored it.
Vec2 unmirrored(Vec2 pivot, Vec2 scale) {
    return {scale.x < 0 ? 1 - pivot.x : pivot.x, scale.y < 0 ? 1 - pivot.y : pivot.y};
}

} // namespace

Cell cellShownBy(const EntityView& entity, const Project& project) {
    const TileRef tile = tileOrFirstFrame(entity, project);
    if (!project.sheets.contains(tile.sheet) || !hasBox(entity.shapeKind())) {
        return {};
    }
    const Vec2 scale = entity.get(field::scale);
    const std::string_view turns = noted(entity.entity().foreign, notes::turns);
    Flips flips = Flips::fromBits(parseInteger<std::uint32_t>(turns).value_or(0));
    flips.horizontal = entity.get(field::flipX) != (scale.x < 0);
    flips.vertical = entity.get(field::flipY) != (scale.y < 0);
    return {tile, flips};
}

bool placeObject(Object& object, const EntityView& entity, const Cell& cell, const Project& project,
                 const Grid& grid) {
    const Placement placement = entity.placement();
    const Vec2 scale = placement.scale;
    object.shape = entity.shapeKind();
    object.rotation = placement.rotation;
    object.size = entity.get(field::size) * Vec2{std::abs(scale.x), std::abs(scale.y)};

    Vec2 anchor;
    if (hasBox(object.shape)) {
        const Tilesheet* sheet = project.sheets.find(cell.tile.sheet);
        const Vec2 pivot =
            sheet ? tilePivot(*sheet, cell.tile.key, grid.lattice.orientation) : Vec2{};
        anchor = (unmirrored(pivot, scale) - entity.get(field::pivot)) * entity.get(field::size);
        if (!sheet && !entity.has(component::text)) {
            anchor = slantOf(grid).map(anchor);
        }
    } else if (object.shape != ShapeKind::Point) {
        for (const Vec2 point : entity.get(field::points)) {
            object.points.push_back(backInPlane(slantOf(grid), point * scale));
        }
    }
    object.position = backInPlane(grid.projection(), placement.transform().map(anchor));
    return anchor == Vec2{} && scale == Vec2{1, 1};
}

} // namespace tilestride::tiled
