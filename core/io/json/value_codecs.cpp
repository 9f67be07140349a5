#include "core/base/overloaded.h"
#include "core/io/json/basic_codecs.h"
#include "core/io/json/variant_at.h"
#include "core/model/components.h"
#include "core/model/property_list.h"

namespace tilestride::codec {
namespace {

constexpr std::array valueTypeNames{"bool",   "int",    "float",  "string", "color",
                                    "file",   "enum",   "entity", "list",   "class",
                                    "vector", "points", "tile",   "clip",   "level"};
static_assert(valueTypeNames.size() == std::variant_size_v<Value::Variant>);

Json encodeValue(const Value& value, const Context& context);
Value decodeValue(const JsonCursor& json, const Context& context);

/// For a reader who knows the type.
Json encodeBare(const Value& value, const Context& context) {
    return std::visit(
        Overloaded{
            [&](const EnumValue& held) { return Json{held.choice}; },
            [&](const ClassValue& held) { return encode(held.members, context.deeper()); },
            [&](const ListValue& held) {
                Json list{Json::Array{}};
                for (const Value& item : held) {
                    list.items().push_back(encodeValue(item, context.deeper()));
                }
                return list;
            },
            [&](const auto& held) { return encode(held, context); },
        },
        value.data);
}

/// `value` already has the type.
void decodeBare(const JsonCursor& json, const Context& context, Value& value) {
    std::visit(Overloaded{
                   [&](EnumValue& held) { held.choice = json.text(); },
                   [&](ClassValue& held) { decode(json, context.deeper(&json), held.members); },
                   [&](ListValue& held) {
                       json.forEachItem([&](const JsonCursor& item) {
                           held.push_back(decodeValue(item, context.deeper(&json)));
                       });
                   },
                   [&](auto& held) { decode(json, context, held); },
               },
               value.data);
}

/// The name of its enum or class, or null.
template <class AnyValue>
auto* customTypeOf(AnyValue& value) {
    auto* choice = value.template as<EnumValue>();
    auto* object = value.template as<ClassValue>();
    return choice ? &choice->type : object ? &object->type : nullptr;
}

Json encodeTagged(const Value& value, const Context& context) {
    Json tagged{Json::Object{}, true};
    tagged.add("type", Json::text(valueTypeNames.at(value.data.index())));
    if (const std::string* name = customTypeOf(value)) {
        tagged.add("of", {*name});
    }
    tagged.add("value", encodeBare(value, context));
    return tagged;
}

Value decodeTagged(const JsonCursor& json, const Context& context) {
    const JsonCursor type = json.member("type");
    Value value{variantAt<Value::Variant>(choiceIndex(type.text(), valueTypeNames, type))};
    if (std::string* name = customTypeOf(value)) {
        *name = json.member("of").text();
    }
    decodeBare(json.member("value"), context, value);
    return value;
}

/// What JSON has a type for is written as it is. Such numbers are the user's, and have no limits.
Json encodeValue(const Value& value, const Context& context) {
    if (const auto* whole = value.as<std::int64_t>()) {
        return {*whole};
    }
    if (const auto* number = value.as<double>()) {
        return {*number};
    }
    const bool plain = value.as<bool>() || value.as<std::string>() || value.as<ListValue>();
    Json json = plain ? encodeBare(value, context) : encodeTagged(value, context);
    json.oneLine = true;
    return json;
}

Value decodeValue(const JsonCursor& json, const Context& context) {
    if (json.isArray()) {
        Value list{ListValue{}};
        decodeBare(json, context, list);
        return list;
    }
    return std::visit(
        [&]<class Held>(const Held& held) {
            if constexpr (OneOf<Held, bool, std::int64_t, double, std::string>) {
                return Value{held};
            } else {
                return decodeTagged(json, context);
            }
        },
        json.json().data);
}

Json encodeField(const Value& value, const FieldType* type, const Context& context) {
    if (!type) {
        return encodeValue(value, context);
    }
    const Value& model = type->defaultValue;
    const bool expected = value.data.index() == model.data.index() &&
                          (!customTypeOf(value) || *customTypeOf(value) == *customTypeOf(model));
    return expected ? encodeBare(value, context) : encodeTagged(value, context);
}

Value decodeField(const JsonCursor& json, const FieldType* type, const Context& context) {
    if (!type || (json.json().as<Json::Object>() && json.find("type"))) {
        return decodeValue(json, context);
    }
    Value value{variantAt<Value::Variant>(type->defaultValue.data.index())};
    if (std::string* name = customTypeOf(value)) {
        *name = *customTypeOf(type->defaultValue);
    }
    decodeBare(json, context, value);
    return value;
}

} // namespace

Json encode(const Properties& value, const Context& context) {
    Json object = Json::object();
    for (const Property& property : value) {
        object.add(property.name, encodeValue(property.value, context));
    }
    return object;
}

void decode(const JsonCursor& json, const Context& context, Properties& value) {
    std::vector<Property> read;
    json.forEachMember([&](const JsonCursor& each) {
        read.push_back({std::string(each.key()), decodeValue(each, context)});
    });
    setEach(value, std::move(read));
}

Json encode(const Components& value, const Context& context) {
    Json object = Json::object();
    for (const auto& [component, fields] : value) {
        Json members = Json::object();
        for (const auto& [name, held] : fields) {
            members.add(name, encodeField(held, findFieldType(component, name), context));
        }
        object.add(component, std::move(members));
    }
    return object;
}

void decode(const JsonCursor& json, const Context& context, Components& value) {
    json.forEachMember([&](const JsonCursor& component) {
        Properties& fields = value[std::string(component.key())];
        std::vector<Property> read;
        component.forEachMember([&](const JsonCursor& each) {
            const FieldType* type = findFieldType(component.key(), each.key());
            read.push_back({std::string(each.key()), decodeField(each, type, context)});
        });
        setEach(fields, std::move(read));
    });
}

} // namespace tilestride::codec
