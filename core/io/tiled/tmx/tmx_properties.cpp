#include "core/io/tiled/tmx/tmx_properties.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tiled/properties/value_types.h"
#include "core/model/property_list.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmx {
namespace {

/// Text of several lines is the element's content.
std::string storedTextOf(const XmlElement& property, const char* attribute) {
    const std::string text = property.text(attribute);
    return text.empty() && !trimmed(property.content()).empty() ? property.content() : text;
}

} // namespace

Value parseValue(const XmlElement& property, const char* attribute, int depth) {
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
            items.push_back(parseValue(item, "value", depth + 1));
        }
        return {std::move(items)};
    }
    Value stored{storedTextOf(property, attribute)};
    if (const PlainType* plain = findPlainType(type)) {
        const auto value = convertedTo(plain->blank, stored, property.file().folder());
        if (!value) {
            property.failAttribute(attribute, plain->form);
        }
        stored = *value;
    } else {
        property.warn(fmt::format("properties of type {} are read as text", excerpt(type)));
    }
    return asChoiceOf(customType, std::move(stored));
}

Properties parseProperties(const XmlElement& owner, int depth) {
    std::vector<Property> read;
    for (const XmlElement& list : owner.children("properties")) {
        for (const XmlElement& property : list.children("property")) {
            read.push_back({property.text("name"), parseValue(property, "value", depth)});
        }
    }
    return propertiesFrom(std::move(read));
}

} // namespace tilestride::tiled::tmx
