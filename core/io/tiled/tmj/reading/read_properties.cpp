#include "core/io/tiled/tmj/reading/read_properties.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/warn_once.h"
#include "core/io/tiled/properties/enum_numbers.h"

#include <fmt/core.h>

#include <limits>

namespace tilestride::tiled::tmj {
namespace {

struct ValueType {
    /// Empty if it is not stated.
    std::string name;
    /// Of an enum or a class.
    std::string custom;
};

/// Old files, and other programs, put numbers and flags in quotes.
std::int64_t wholeNumberOf(const JsonCursor& json) {
    using Limits = std::numeric_limits<std::int64_t>;
    const auto* text = json.json().as<std::string>();
    const auto quoted = text ? parseInteger<std::int64_t>(*text) : std::nullopt;
    return quoted ? *quoted : json.integer(Limits::min(), Limits::max());
}

double realNumberOf(const JsonCursor& json) {
    using Limits = std::numeric_limits<double>;
    const auto* text = json.json().as<std::string>();
    const auto quoted = text ? parseNumber(*text) : std::nullopt;
    return quoted ? *quoted : json.number(Limits::lowest(), Limits::max());
}

bool truthOf(const JsonCursor& json) {
    const auto* text = json.json().as<std::string>();
    return text && (*text == "true" || *text == "false") ? *text == "true" : json.boolean();
}

std::string textOf(const JsonCursor& json) {
    if (json.json().as<std::string>()) {
        return json.text();
    }
    return json.isNull() ? std::string() : printJsonLine(json.json());
}

const char* plainestTypeOf(const JsonCursor& json) {
    const Json& value = json.json();
    if (value.as<bool>()) {
        return "bool";
    }
    if (value.as<std::int64_t>()) {
        return "int";
    }
    if (value.as<double>()) {
        return "float";
    }
    if (value.as<Json::Object>()) {
        return "class";
    }
    return json.isArray() ? "list" : "string";
}

Value readValue(const JsonSource& source, const JsonCursor& json, const ValueType& type, int depth);

ClassValue readClass(const JsonSource& source, const JsonCursor& json, std::string type,
                     int depth) {
    ClassValue instance{std::move(type), {}};
    if (!json.isNull()) {
        json.forEachMember([&](const JsonCursor& member) {
            instance.members.set(member.key(), readValue(source, member, {}, depth + 1));
        });
    }
    return instance;
}

ListValue readList(const JsonSource& source, const JsonCursor& json, int depth) {
    ListValue items;
    json.forEachItem([&](const JsonCursor& item) {
        JsonFields holder(source, item);
        const bool typed = item.json().as<Json::Object>() && item.find("value");
        items.push_back(typed ? readTypedValue(holder, depth + 1)
                              : readValue(source, item, {}, depth + 1));
    });
    return items;
}

Value readValue(const JsonSource& source, const JsonCursor& json, const ValueType& type,
                int depth) {
    if (depth > limits::nesting) {
        json.fail(fmt::format("properties are nested more than {} deep", limits::nesting));
    }
    const std::string name = type.name.empty() ? plainestTypeOf(json) : type.name;
    if (name == "class") {
        return {readClass(source, json, type.custom, depth)};
    }
    if (name == "list") {
        return {readList(source, json, depth)};
    }
    if (name == "bool") {
        return {truthOf(json)};
    }
    if (name == "int") {
        const std::int64_t number = wholeNumberOf(json);
        return type.custom.empty() ? Value{number}
                                   : Value{EnumValue{type.custom, std::to_string(number)}};
    }
    if (name == "float") {
        return {realNumberOf(json)};
    }
    if (name == "color") {
        return {colorOf(json).value_or(Color::transparent())};
    }
    if (name == "file") {
        return {resolvePath(source.folder, json.text())};
    }
    if (name == "object") {
        const std::int64_t id = textOf(json).empty() ? 0 : wholeNumberOf(json);
        if (id < 0 || id > std::numeric_limits<int>::max()) {
            json.fail("expected the id of an object, or 0");
        }
        return {EntityId{static_cast<std::uint64_t>(id)}};
    }
    if (name != "string") {
        warnOnce(*source.warnings,
                 {source.file, json.place(),
                  fmt::format("properties of type {} are read as text", quotedJson(name))});
    }
    return type.custom.empty() ? Value{textOf(json)}
                               : Value{storedAsText(type.custom, textOf(json))};
}

} // namespace

Value readTypedValue(JsonFields& holder, int depth) {
    // Project files spell it with a capital.
    const ValueType type{holder.text("type"),
                         holder.text("propertytype", holder.text("propertyType"))};
    if (type.name == "class" && !holder.find("value")) {
        return {ClassValue{type.custom, {}}};
    }
    return readValue(holder.source(), holder.member("value"), type, depth);
}

Properties readProperties(JsonFields& owner) {
    const auto types = owner.find("propertytypes");
    if (const auto values = owner.find("properties"); values && !values->isArray()) {
        return readKeyedProperties(owner.source(), *values, types);
    }
    Properties properties;
    owner.forEach("properties", [&](JsonFields& property) {
        properties.set(property.text("name"), readTypedValue(property));
    });
    return properties;
}

Properties readKeyedProperties(const JsonSource& source, const JsonCursor& values,
                               const std::optional<JsonCursor>& types) {
    Properties properties;
    values.forEachMember([&](const JsonCursor& value) {
        const auto type = types ? types->find(value.key()) : std::nullopt;
        properties.set(value.key(), readValue(source, value, {type ? type->text() : "", {}}, 0));
    });
    return properties;
}

} // namespace tilestride::tiled::tmj
