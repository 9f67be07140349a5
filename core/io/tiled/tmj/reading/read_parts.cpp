#include "core/io/tiled/tmj/reading/read_parts.h"

#include "core/io/tiled/tmj/reading/read_properties.h"
#include "core/io/tiled/words/words.h"

#include <limits>

namespace tilestride::tiled::tmj {
namespace {

Text readText(JsonFields& fields) {
    const std::string alignX = fields.text("halign");
    Text text{
        fields.text("text"),
        fields.text("fontfamily", "sans-serif"),
        fields.integer("pixelsize", 0, limits::imageSide, 16),
        fields.color("color").value_or(Color{}),
        fields.flag("bold"),
        fields.flag("italic"),
        fields.flag("wrap"),
        words::parse<TextAlign>(words::alignX, alignX).value_or(TextAlign::Start),
        words::parse<TextAlign>(words::alignY, fields.text("valign")).value_or(TextAlign::Start),
        fields.rest()};
    if (alignX == "justify") {
        text.foreign["tiled.halign"] = alignX;
    }
    return text;
}

void readShape(JsonFields& fields, Object& object) {
    const auto become = [&](ShapeKind shape) {
        object.shape = shape;
        object.points.clear();
        object.text.reset();
    };
    for (const ShapeKind shape : {ShapeKind::Ellipse, ShapeKind::Point, ShapeKind::Capsule}) {
        if (fields.flag(words::spell(words::shape, shape))) {
            become(shape);
        }
    }
    for (const ShapeKind shape : {ShapeKind::Polygon, ShapeKind::Polyline}) {
        if (const std::string_view key = words::spell(words::shape, shape); fields.find(key)) {
            become(shape);
            fields.forEach(key, [&](JsonFields& point) {
                object.points.push_back({point.number("x"), point.number("y")});
            });
        }
    }
    fields.with("text", [&](JsonFields& text) {
        become(ShapeKind::Rectangle);
        object.text = readText(text);
    });
}

/// What an object is before its own members are read.
Object startingObject(JsonFields& fields, Loader& loader) {
    Part own = readTypedPart(fields);
    const std::filesystem::path file = fields.path("template");
    const Template* pattern = file.empty() ? nullptr : loader.objectTemplate(file, own);
    Object object = pattern ? pattern->object : Object{};
    own.name = fields.text("name", object.name);
    if (own.className.empty()) {
        own.className = object.className;
    }
    static_cast<Part&>(object) = std::move(own);
    object.templateFile = file;
    return object;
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

int readId(JsonFields& fields, std::string_view key) {
    return fields.integer(key, 0, std::numeric_limits<int>::max(), 0);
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
    Object object = startingObject(fields, loader);
    object.id = readId(fields, "id");
    object.position = {fields.number("x"), fields.number("y")};
    object.size = {fields.number("width", object.size.x), fields.number("height", object.size.y)};
    object.rotation = fields.number("rotation", object.rotation);
    object.opacity = std::clamp(fields.number("opacity", object.opacity), 0.0, 1.0);
    object.visible = fields.flag("visible", object.visible);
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
