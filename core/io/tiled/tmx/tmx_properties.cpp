#include "core/io/tiled/tmx/tmx_properties.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/tiled/properties/enum_numbers.h"

#include <fmt/core.h>

#include <limits>

namespace tilestride::tiled::tmx {
namespace {

template <class Number>
Value numberValue(const XmlElement& property, std::optional<Number> number, const char* wanted) {
    if (!number) {
        property.failAttribute("value", wanted);
    }
    return {*number};
}

Value parseValue(const XmlElement& property, int depth) {
    if (depth > limits::nesting) {
        property.fail(fmt::format("properties are nested more than {} deep", limits::nesting));
    }
    const std::string type = property.text("type", "string");
    const std::string customType = property.text("propertytype");
    if (type == "class") {
        return {ClassValue{customType, parseProperties(property, depth + 1)}};
    }
    if (type == "list") {
        ListValue items;
        for (const XmlElement& item : property.children("item")) {
            items.push_back(parseValue(item, depth + 1));
        }
        return {std::move(items)};
    }
    if (type == "bool") {
        return {property.flag("value")};
    }
    if (type == "color") {
        return {property.color("value").value_or(Color::transparent())};
    }
    if (type == "object") {
        const int id = property.integer("value", 0, std::numeric_limits<int>::max(), 0);
        return {EntityId{static_cast<std::uint64_t>(id)}};
    }

    const std::string text = property.has("value") ? property.text("value") : property.content();
    if (type == "int") {
        const auto number = parseInteger<std::int64_t>(trimmed(text));
        return number && !customType.empty() ? Value{EnumValue{customType, std::to_string(*number)}}
                                             : numberValue(property, number, "a whole number");
    }
    if (type == "float") {
        return numberValue(property, parseNumber(trimmed(text)),
                           "a number, with a dot before any decimals");
    }
    if (type == "file") {
        return {resolvePath(property.file().folder(), text)};
    }
    if (type != "string") {
        property.warn(fmt::format("properties of type {} are read as text", excerpt(type)));
    }
    return customType.empty() ? Value{text} : Value{storedAsText(customType, text)};
}

} // namespace

Properties parseProperties(const XmlElement& owner, int depth) {
    Properties properties;
    for (const XmlElement& list : owner.children("properties")) {
        for (const XmlElement& property : list.children("property")) {
            properties.set(property.text("name"), parseValue(property, depth));
        }
    }
    return properties;
}

} // namespace tilestride::tiled::tmx
