#include "core/io/tiled/tmx/tmx_parts.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tiled/tmx/tmx_properties.h"

#include <limits>
#include <sstream>

namespace tilestride::tiled {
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

TextAlign parseAlignment(const std::string& word) {
    if (word == "center") {
        return TextAlign::Center;
    }
    return word == "right" || word == "bottom" ? TextAlign::End : TextAlign::Start;
}

Text parseText(const XmlElement& element) {
    if (element.flag("underline") || element.flag("strikeout") ||
        element.text("halign") == "justify") {
        element.warn("underlined, struck-out and justified text is drawn plain");
    }
    return {element.content(),
            element.text("fontfamily", "sans-serif"),
            element.integer("pixelsize", 0, limits::imageSide, 16),
            element.color("color").value_or(Color{}),
            element.flag("bold"),
            element.flag("italic"),
            element.flag("wrap"),
            parseAlignment(element.text("halign")),
            parseAlignment(element.text("valign"))};
}

void parseShape(const XmlElement& element, Object& object) {
    for (const XmlElement& child : element.children()) {
        const std::string_view name = child.name();
        if (name == "ellipse") {
            object.shape = ShapeKind::Ellipse;
        } else if (name == "point") {
            object.shape = ShapeKind::Point;
        } else if (name == "polygon" || name == "polyline") {
            object.shape = name == "polygon" ? ShapeKind::Polygon : ShapeKind::Polyline;
            object.points = parsePoints(child);
        } else if (name == "text") {
            object.text = parseText(child);
        } else if (name != "properties") {
            child.warn(excerpt(name) + " objects are not supported, and are read as rectangles");
        }
    }
}

Object parseObject(const XmlElement& element) {
    Object object{parsePart(element, {"name", "class", "type", "x", "y", "width", "height",
                                      "rotation", "opacity", "visible", "gid"})};
    if (element.has("template")) {
        element.warn("object templates are not supported: instances have only what they override");
    }
    object.id = element.integer("id", 0, std::numeric_limits<int>::max(), 0);
    object.position = {element.number("x"), element.number("y")};
    object.size = {element.number("width"), element.number("height")};
    object.rotation = element.number("rotation");
    object.opacity = std::clamp(element.number("opacity", 1), 0.0, 1.0);
    object.visible = element.flag("visible", true);
    object.gid = element.gid("gid");
    parseShape(element, object);
    return object;
}

} // namespace

Part parsePart(const XmlElement& element, std::initializer_list<std::string_view> known) {
    // Tiled 1.9 alone wrote the `type` of objects and tiles as `class`.
    return {element.file().path(),    element.place(),
            element.text("name"),     element.text(element.text("type").empty() ? "class" : "type"),
            parseProperties(element), element.otherAttributes(known)};
}

ImageRef parseImage(const XmlElement& element) {
    if (element.child("data")) {
        element.warn("embedded images are not supported, and are left out");
    }
    return {element.path("source"),
            {element.integer("width", 0, limits::imageSide, 0),
             element.integer("height", 0, limits::imageSide, 0)},
            element.color("trans")};
}

std::vector<Object> parseObjects(const XmlElement& group) {
    std::vector<Object> objects;
    std::ranges::transform(group.children("object"), std::back_inserter(objects), parseObject);
    return objects;
}

} // namespace tilestride::tiled
