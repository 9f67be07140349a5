#include "core/io/tiled/sheets/outlines.h"

#include "core/io/tiled/sheets/notes.h"

namespace tilestride::tiled {
namespace {

constexpr std::string_view outlineKindNote = "tiled.note.shape";
/// The position, the size and the rotation, then the points.
constexpr std::string_view outlineNote = "tiled.note.outline";
constexpr std::size_t numbersBeforePoints = 5;

CollisionShape areaOf(const Object& object) {
    constexpr auto solid = CollisionKind::Solid;
    const Transform placement =
        Transform::translation(object.position) * Transform::rotation(object.rotation);
    const RectF box = RectF::spanning({}, object.size);
    const bool isRound = object.shape == ShapeKind::Ellipse || object.shape == ShapeKind::Capsule;
    const bool isBox = isRound || object.shape == ShapeKind::Rectangle;
    if (isBox ? box.empty() : object.shape != ShapeKind::Polygon || object.points.size() < 3) {
        return CollisionShape::rectangle(solid, RectF::at(object.position, {}));
    }
    if (isRound || (isBox && std::fmod(object.rotation, 90) == 0)) {
        return {solid, isRound ? CollisionForm::Ellipse : CollisionForm::Rectangle,
                placement.mapBounds(box)};
    }
    const Vec2 size = object.size;
    Points points = isBox ? Points{{}, {size.x, 0}, size, {0, size.y}} : object.points;
    for (Vec2& point : points) {
        point = placement.map(point);
    }
    return CollisionShape::polygon(solid, points);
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

CollisionShape importOutline(const Object& object) {
    CollisionShape shape = areaOf(object);
    const Object plain = plainOutline(shape);
    if (plain.shape != object.shape || outlineNumbers(plain) != outlineNumbers(object)) {
        note(shape.foreign, outlineKindNote, toEnumValue(object.shape).choice);
        noteNumbers(shape.foreign, outlineNote, outlineNumbers(object));
    }
    return shape;
}

Object exportOutline(const CollisionShape& shape) {
    if (auto object = notedOutline(shape.foreign)) {
        const CollisionShape original = areaOf(*object);
        const Vec2 by = shape.bounds.origin() - original.bounds.origin();
        if (isMovedCopy(shape, original, by)) {
            object->position = object->position + by;
            return std::move(*object);
        }
    }
    return plainOutline(shape);
}

} // namespace tilestride::tiled
