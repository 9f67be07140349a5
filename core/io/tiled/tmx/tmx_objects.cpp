#include "core/io/tiled/tmx/tmx_objects.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tiled/tmx/tmx_parts.h"
#include "core/io/tiled/words/words.h"

#include <cmath>
#include <sstream>

namespace tilestride::tiled::tmx {
namespace {

Points parsePoints(const XmlElement& element) {
    const auto coordinate = [&](std::string_view text) {
        const auto number = parseNumber(text);
        if (!number || std::abs(*number) > limits::pixelCoordinate) {
            element.fail(excerpt(text) + " among the points is not a coordinate");
        }
        return *number;
    };
    Points points;
    std::istringstream pairs(element.text("points"));
    for (std::string pair; pairs >> pair;) {
        const auto parts = split(pair, ',');
        if (parts.size() != 2) {
            element.fail(excerpt(pair) + " among the points is not of the form x,y");
        }
        points.push_back({coordinate(parts[0]), coordinate(parts[1])});
    }
    return points;
}

Text parseText(const XmlElement& element) {
    const std::string alignX = element.text("halign");
    Text text{
        element.content(),
        element.text("fontfamily", "sans-serif"),
        element.integer("pixelsize", 0, limits::imageSide, 16),
        element.color("color").value_or(Color{}),
        element.flag("bold"),
        element.flag("italic"),
        element.flag("wrap"),
        words::parse<TextAlign>(words::alignX, alignX).value_or(TextAlign::Start),
        words::parse<TextAlign>(words::alignY, element.text("valign")).value_or(TextAlign::Start)};
    keepAttributes(element, known::text.attributes, text.foreign);
    if (alignX == "justify") {
        text.foreign["tiled.halign"] = alignX;
    }
    return text;
}

void parseShape(const XmlElement& element, Object& object) {
    for (const XmlElement& child : element.children()) {
        if (child.name() == "text") {
            object.shape = ShapeKind::Rectangle;
            object.points.clear();
            object.text = parseText(child);
        } else if (const auto shape = words::parse<ShapeKind>(words::shape, child.name())) {
            object.shape = *shape;
            object.points = parsePoints(child);
            object.text.reset();
        }
    }
}

/// What an object is before its own attributes are read.
Object startingObject(const XmlElement& element, Loader& loader) {
    Part own = parsePart(element, known::object);
    const std::filesystem::path file = element.path("template");
    const Template* pattern = file.empty() ? nullptr : loader.objectTemplate(file, own);
    Object object = pattern ? pattern->object : Object{};
    if (!element.has("name")) {
        own.name = object.name;
    }
    if (own.className.empty()) {
        own.className = object.className;
    }
    static_cast<Part&>(object) = std::move(own);
    object.templateFile = file;
    return object;
}

} // namespace

Object parseObject(const XmlElement& element, Loader& loader) {
    Object object = startingObject(element, loader);
    object.id = parseId(element, "id");
    object.position = {element.number("x"), element.number("y")};
    object.size = {element.number("width", object.size.x), element.number("height", object.size.y)};
    object.rotation = element.number("rotation", object.rotation);
    object.opacity = std::clamp(element.number("opacity", object.opacity), 0.0, 1.0);
    object.visible = element.flag("visible", object.visible);
    object.gid = element.gid("gid");
    parseShape(element, object);
    return object;
}

std::vector<Object> parseObjects(const XmlElement& group, Loader& loader) {
    const std::vector<XmlElement> elements = group.children("object");
    std::vector<Object> objects;
    objects.reserve(elements.size());
    for (const XmlElement& element : elements) {
        objects.push_back(parseObject(element, loader));
    }
    return objects;
}

} // namespace tilestride::tiled::tmx
