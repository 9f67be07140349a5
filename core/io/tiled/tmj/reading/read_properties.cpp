#include "core/io/tiled/tmj/reading/read_properties.h"

#include "core/io/file/warn_once.h"
#include "core/io/tiled/properties/value_types.h"
#include "core/model/property_list.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmj {
namespace {

struct ValueType {
    /// Empty if it is not stated.
    std::string name;
    /// Of an enum or a class.
    std::string custom;
};

/// A null is an empty text, and a list or an object its JSON.
Value plainValueOf(const JsonCursor& json) {
    const Json& value = json.json();
    if (const auto* flag = value.as<bool>()) {
        return {*flag};
    }
    if (const auto* whole = value.as<std::int64_t>()) {
        return {*whole};
    }
    if (const auto* real = value.as<double>()) {
        return {*real};
    }
    if (value.as<std::string>()) {
        return {json.text()};
    }
    return {json.isNull() ? std::string() : printJsonLine(value)};
}

Value readValue(const JsonSource& source, const JsonCursor& json, const ValueType& type, int depth);

ClassValue readClass(const JsonSource& source, const JsonCursor& json, std::string type,
                     int depth) {
    std::vector<Property> members;
    if (!json.isNull()) {
        json.forEachMember([&](const JsonCursor& member) {
            members.push_back(
                {std::string(member.key()), readValue(source, member, {}, depth + 1)});
        });
    }
    return {std::move(type), propertiesFrom(std::move(members))};
}

ListValue readList(const JsonSource& source, const JsonCursor& json, int depth) {
    ListValue items;
    if (json.isNull()) {
        return items;
    }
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
    const bool untyped = type.name.empty();
    if (untyped ? json.json().as<Json::Object>() != nullptr : type.name == "class") {
        return {readClass(source, json, type.custom, depth)};
    }
    if (untyped ? json.isArray() : type.name == "list") {
        return {readList(source, json, depth)};
    }
    if (untyped) {
        return asChoiceOf(type.custom, plainValueOf(json));
    }
    const PlainType* plain = findPlainType(type.name);
    if (!plain) {
        warnOnce(*source.warnings,
                 {source.file, json.place(),
                  fmt::format("properties of type {} are read as text", quotedJson(type.name))});
        plain = findPlainType("string");
    }
    const auto value = convertedTo(plain->blank, plainValueOf(json), source.folder);
    if (!value) {
        json.fail(fmt::format("expected {}", plain->form));
    }
    return asChoiceOf(type.custom, *value);
}

} // namespace

Value readTypedValue(JsonFields& holder, int depth) {
    // Project files spell it with a capital.
    const ValueType type{holder.text("type"),
                         holder.text("propertytype", holder.text("propertyType"))};
    const Json none;
    return readValue(holder.source(), holder.find("value").value_or(JsonCursor(none)), type, depth);
}

Properties readProperties(JsonFields& owner) {
    const auto types = owner.find("propertytypes");
    if (const auto values = owner.find("properties"); values && !values->isArray()) {
        return readKeyedProperties(owner.source(), *values, types);
    }
    std::vector<Property> read;
    owner.forEach("properties", [&](JsonFields& property) {
        read.push_back({property.text("name"), readTypedValue(property)});
    });
    return propertiesFrom(std::move(read));
}

Properties readKeyedProperties(const JsonSource& source, const JsonCursor& values,
                               const std::optional<JsonCursor>& types) {
    std::map<std::string_view, std::string> typeNames;
    if (types) {
        types->forEachMember([&](const JsonCursor& type) { typeNames[type.key()] = type.text(); });
    }
    std::vector<Property> read;
    values.forEachMember([&](const JsonCursor& value) {
        read.push_back(
            {std::string(value.key()), readValue(source, value, {typeNames[value.key()], {}}, 0)});
    });
    return propertiesFrom(std::move(read));
}

} // namespace tilestride::tiled::tmj
