#include "core/io/tiled/tmx/tmx_objects.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tiled/read_spellings.h"
#include "core/io/tiled/tmx/tmx_parts.h"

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

void parseShape(const XmlElement& element, Object& object) {
    for (const XmlElement& child : element.children()) {
        if (child.name() == "text") {
            object.shape = ShapeKind::Rectangle;
            object.points.clear();
            object.text = readText(child, child.content());
            keepAttributes(child, known::text.attributes, object.text->foreign);
        } else if (const auto shape = spelling::parse<ShapeKind>(spelling::shape, child.name())) {
            object.shape = *shape;
            object.points = parsePoints(child);
            object.text.reset();
        }
    }
}

} // namespace

Object parseObject(const XmlElement& element, Loader& loader) {
    Object object = readInstance(element, parsePart(element, known::object), loader);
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
