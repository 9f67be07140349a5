#include "core/io/tiled/sheets/outlines.h"

#include "core/io/tiled/files/kept_elements.h"
#include "core/io/tiled/sheets/notes.h"

namespace tilestride::tiled {
namespace {

constexpr std::string_view outlineKindNote = "tiled.note.shape";
/// The position, the size and the rotation, then the points.
constexpr std::string_view outlineNote = "tiled.note.outline";
constexpr std::size_t numbersBeforePoints = 5;
constexpr std::string_view shapeGridNote = "tiled.note.shapeGrid";

/// The corners of a box, or enough points on the ellipse in it to stand for that.
Points cornersIn(const RectF& box, bool isRound) {
    if (!isRound) {
        return {
            box.origin(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
    }
    constexpr int count = 16;
    Points points;
    for (int step = 0; step < count; ++step) {
        points.push_back(box.center() +
                         Transform::rotation(360.0 * step / count).xAxis * box.size() / 2);
    }
    return points;
}

CollisionShape polygonThrough(Points points, const Transform& transform) {
    for (Vec2& point : points) {
        point = transform.map(point);
    }
    return CollisionShape::polygon(CollisionKind::Solid, points);
}

CollisionShape areaOf(const Object& object, const Transform& ground) {
    constexpr auto solid = CollisionKind::Solid;
    const Vec2 position = ground.map(object.position);
    // A shape turns on screen, not on the ground.
    const Transform placement = Transform::translation(position) *
                                Transform::rotation(object.rotation) *
                                Transform{ground.xAxis, ground.yAxis, {}};
    const RectF box = RectF::spanning({}, object.size);
    const bool isRound = object.shape == ShapeKind::Ellipse || object.shape == ShapeKind::Capsule;
    const bool isBox = isRound || object.shape == ShapeKind::Rectangle;
    if (isBox ? box.empty() : object.shape != ShapeKind::Polygon || object.points.size() < 3) {
        return CollisionShape::rectangle(solid, RectF::at(position, {}));
    }
    if (ground == Transform{} && (isRound || (isBox && std::fmod(object.rotation, 90) == 0))) {
        return {solid, isRound ? CollisionForm::Ellipse : CollisionForm::Rectangle,
                placement.mapBounds(box)};
    }
    return polygonThrough(isBox ? cornersIn(box, isRound) : object.points, placement);
}

Object plainOutline(const CollisionShape& shape) {
    Object object;
    if (shape.form == CollisionForm::Polygon && !shape.points.empty()) {
        object.shape = ShapeKind::Polygon;
        object.position = shape.points.front();
        for (const Vec2 point : shape.points) {
            object.points.push_back(point - object.position);
        }
    } else {
        object.shape =
            shape.form == CollisionForm::Ellipse ? ShapeKind::Ellipse : ShapeKind::Rectangle;
        object.position = shape.bounds.origin();
        object.size = shape.bounds.size();
    }
    return object;
}

/// What is upright in the picture is not so on an isometric ground.
Object outlineOnGround(const CollisionShape& shape, const Transform& ground) {
    if (ground == Transform{}) {
        return plainOutline(shape);
    }
    return plainOutline(
        polygonThrough(shape.form == CollisionForm::Polygon
                           ? shape.points
                           : cornersIn(shape.bounds, shape.form == CollisionForm::Ellipse),
                       ground.inverted().value_or(Transform{})));
}

std::vector<double> outlineNumbers(const Object& object) {
    std::vector numbers{object.position.x, object.position.y, object.size.x, object.size.y,
                        object.rotation};
    for (const Vec2 point : object.points) {
        numbers.insert(numbers.end(), {point.x, point.y});
    }
    return numbers;
}

std::optional<Object> notedOutline(const Foreign& foreign) {
    const std::vector<double> numbers = notedNumbers(foreign, outlineNote);
    if (numbers.size() < numbersBeforePoints) {
        return std::nullopt;
    }
    Object object;
    object.shape = fromEnumValue<ShapeKind>({{}, std::string(noted(foreign, outlineKindNote))});
    object.position = {numbers[0], numbers[1]};
    object.size = {numbers[2], numbers[3]};
    object.rotation = numbers[4];
    for (std::size_t i = numbersBeforePoints; i + 1 < numbers.size(); i += 2) {
        object.points.push_back({numbers[i], numbers[i + 1]});
    }
    return object;
}

bool isMovedCopy(const CollisionShape& shape, const CollisionShape& original, Vec2 by) {
    const auto same = [](Vec2 a, Vec2 b) { return (a - b).length() < 1e-6; };
    return shape.form == original.form && same(shape.bounds.size(), original.bounds.size()) &&
           std::ranges::equal(shape.points, original.points,
                              [&](Vec2 now, Vec2 before) { return same(now, before + by); });
}

} // namespace

void noteShapeGrid(Tilesheet& sheet, const Tileset& tileset) {
    if (const auto cell = isometricGridOf(tileset)) {
        noteNumbers(sheet.foreign, shapeGridNote, {toVec2(*cell).x, toVec2(*cell).y});
    }
}

Transform shapeGroundOf(const Tilesheet& sheet, TileKey key) {
    const std::vector<double> sides = notedNumbers(sheet.foreign, shapeGridNote);
    if (sides.size() != 2 || std::min(sides[0], sides[1]) < 1) {
        return {};
    }
    const Grid grid{{floorToInt(sides[0]), floorToInt(sides[1])}, {}, {Orientation::Isometric}};
    return Transform::translation({0, sheet.pictureOf(key).source.height - sides[1]}) *
           grid.projection();
}

CollisionShape importOutline(const Object& object, const Transform& ground) {
    CollisionShape shape = areaOf(object, ground);
    const Object plain = outlineOnGround(shape, ground);
    if (plain.shape != object.shape || outlineNumbers(plain) != outlineNumbers(object)) {
        note(shape.foreign, outlineKindNote, toEnumValue(object.shape).choice);
        noteNumbers(shape.foreign, outlineNote, outlineNumbers(object));
    }
    return shape;
}

Object exportOutline(const CollisionShape& shape, const Transform& ground) {
    if (auto object = notedOutline(shape.foreign)) {
        const CollisionShape original = areaOf(*object, ground);
        const Vec2 by = shape.bounds.origin() - original.bounds.origin();
        if (isMovedCopy(shape, original, by)) {
            const Transform back = ground.inverted().value_or(Transform{});
            object->position = object->position + (back.map(by) - back.origin);
            return std::move(*object);
        }
    }
    return outlineOnGround(shape, ground);
}

} // namespace tilestride::tiled
