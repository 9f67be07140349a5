#include "core/io/tiled/tmj/reading/read_parts.h"

#include "core/io/tiled/read_spellings.h"
#include "core/io/tiled/tmj/reading/read_properties.h"

#include <limits>

namespace tilestride::tiled::tmj {
namespace {

void readShape(JsonFields& fields, Object& object) {
    const auto become = [&](ShapeKind shape) {
        object.shape = shape;
        object.points.clear();
        object.text.reset();
    };
    for (const ShapeKind shape : {ShapeKind::Ellipse, ShapeKind::Point, ShapeKind::Capsule}) {
        if (fields.flag(spelling::spell(spelling::shape, shape))) {
            become(shape);
        }
    }
    for (const ShapeKind shape : {ShapeKind::Polygon, ShapeKind::Polyline}) {
        if (const std::string_view key = spelling::spell(spelling::shape, shape);
            fields.find(key)) {
            become(shape);
            fields.forEach(key, [&](JsonFields& point) {
                object.points.push_back({point.number("x"), point.number("y")});
            });
        }
    }
    fields.with("text", [&](JsonFields& text) {
        become(ShapeKind::Rectangle);
        object.text = readText(text, text.text("text"));
        object.text->foreign.merge(text.rest());
    });
}

} // namespace

Part readPart(JsonFields& fields) {
    return {fields.source().file, fields.json().place(),  fields.text("name"),
            fields.text("class"), readProperties(fields), {}};
}

Part readTypedPart(JsonFields& fields) {
    Part part = readPart(fields);
    if (std::string type = fields.text("type"); !type.empty()) {
        part.className = std::move(type);
    }
    return part;
}

ImageRef readImage(JsonFields& owner) {
    // Tiled writes -1 for an image that it could not load.
    const auto side = [&](std::string_view key) {
        return std::max(0, owner.integer(key, -1, limits::imageSide, 0));
    };
    return {owner.path("image"),
            {side("imagewidth"), side("imageheight")},
            owner.color("transparentcolor")};
}

Object readObject(JsonFields& fields, Loader& loader) {
    Object object = readInstance(fields, readTypedPart(fields), loader);
    const auto gid = fields.find("gid");
    object.gid = static_cast<std::uint32_t>(
        gid ? gid->integer(0, std::numeric_limits<std::uint32_t>::max()) : 0);
    readShape(fields, object);
    object.foreign = fields.rest();
    return object;
}

std::vector<Object> readObjects(JsonFields& group, Loader& loader) {
    std::vector<Object> objects;
    group.forEach("objects",
                  [&](JsonFields& object) { objects.push_back(readObject(object, loader)); });
    return objects;
}

} // namespace tilestride::tiled::tmj
