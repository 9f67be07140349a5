#include "core/io/tiled/objects/component_properties.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/io/json/model_json.h"
#include "core/io/tiled/properties/value_types.h"
#include "core/model/components.h"
#include "core/model/overrides.h"
#include "core/model/property_list.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

constexpr std::string_view ourPrefix = "tilestride.";
constexpr std::string_view motionProperty = "tilestride.motion";

/// These are worked into the object itself.
bool isGeometry(std::string_view component, std::string_view name) {
    const auto isAnyOf = [&](auto... fields) {
        return ((fields.component == component && fields.name == name) || ...);
    };
    return isAnyOf(field::pivot, field::scale, field::rotation, field::flipX, field::flipY,
                   field::size, field::points, field::tile);
}

void putField(Properties& properties, std::string_view component, const Property& field,
              const Complain& complain) {
    const std::string name = fmt::format("{}{}.{}", ourPrefix, component, field.name);
    if (field.value.as<ClipId>()) {
        complain("the clips of objects are left out: Tiled animates only tiles");
    } else if (field.value.as<LevelId>()) {
        complain("a door to another level becomes a goal: a map holds one level");
    } else if (!findFieldType(component, field.name)) {
        complain(
            fmt::format("the field {}.{} is not known, and is left out", component, field.name));
    } else if (const auto* chosen = field.value.as<EnumValue>()) {
        properties.set(name, {chosen->choice});
    } else {
        properties.set(name, field.value);
    }
}

std::optional<Value> choiceOf(const std::string& typeName, const Value& value) {
    const auto* text = value.as<std::string>();
    for (const EnumType& type : builtInEnumTypes()) {
        if (text && type.name == typeName && std::ranges::count(type.choices, *text) != 0) {
            return Value{EnumValue{typeName, *text}};
        }
    }
    return std::nullopt;
}

std::optional<Value> fittedTo(const FieldType& type, const Value& value) {
    if (const auto* chosen = type.defaultValue.as<EnumValue>()) {
        return choiceOf(chosen->type, value);
    }
    if (const auto number = value.number(); number && type.defaultValue.as<double>()) {
        return std::abs(*number) <= limits::pixelCoordinate ? std::optional(Value{*number})
                                                            : std::nullopt;
    }
    if (const auto truth = plainTruthOf(value); truth && type.defaultValue.as<bool>()) {
        return Value{*truth};
    }
    return value.data.index() == type.defaultValue.data.index() ? std::optional(value)
                                                                : std::nullopt;
}

bool applyPresence(Components& components, std::string_view name, const Value& value) {
    const std::optional<bool> present = plainTruthOf(value);
    if (!present || everyEntityHas(name) || !findComponentType(name)) {
        return false;
    }
    if (*present) {
        components.try_emplace(std::string(name));
    } else {
        components.erase(std::string(name));
    }
    return true;
}

bool applyProperty(Components& components, std::string_view path, const Value& value) {
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos) {
        return applyPresence(components, path, value);
    }
    const std::string_view component = path.substr(0, dot);
    const FieldType* type = findFieldType(component, path.substr(dot + 1));
    const auto fitted = type ? fittedTo(*type, value) : std::nullopt;
    if (fitted) {
        components[std::string(component)].set(type->name, *fitted);
    }
    return fitted.has_value();
}

} // namespace

void putComponents(Properties& properties, const Components& actual, const Components& implied,
                   const Complain& complain) {
    for (const auto& [name, fields] : changedFields(actual, implied)) {
        if (!findComponentType(name)) {
            complain(fmt::format("the component {} is not known, and is left out", name));
            continue;
        }
        if (!everyEntityHas(name) && !implied.contains(name)) {
            properties.set(std::string(ourPrefix) + name, {true});
        }
        for (const Property& field : fields) {
            if (!isGeometry(name, field.name)) {
                putField(properties, name, field, complain);
            }
        }
    }
    for (const auto& [name, fields] : implied) {
        if (!everyEntityHas(name) && !actual.contains(name)) {
            properties.set(std::string(ourPrefix) + name, {false});
        }
    }
}

void takeComponents(Properties& properties, Components& components, const Complain& complain) {
    std::vector<std::string> taken;
    for (const auto& [name, value] : properties) {
        if (!name.starts_with(ourPrefix) || name == motionProperty) {
            continue;
        }
        if (applyProperty(components, std::string_view(name).substr(ourPrefix.size()), value)) {
            taken.push_back(name);
        } else {
            complain(fmt::format("the property {} sets no component or field of that type", name));
        }
    }
    for (const std::string& name : taken) {
        properties.remove(name);
    }
}

void putMotion(Properties& properties, const Motion& motion) {
    if (!motion.tracks.empty()) {
        properties.set(motionProperty, {printJsonLine(toJson(motion))});
    }
}

Motion takeMotion(Properties& properties, const Complain& complain) {
    const auto* text = properties.get<std::string>(motionProperty);
    if (!text) {
        return {};
    }
    const Result<Motion> motion = catchReadErrors({}, [&] {
        const Json json = parseJson(*text);
        return motionFromJson(JsonCursor(json));
    });
    if (!motion) {
        complain(fmt::format("the property {} holds no keyframes: {}", motionProperty,
                             motion.error().message()));
        return {};
    }
    properties.remove(motionProperty);
    return *motion;
}

void removeOurProperties(Properties& properties) {
    properties = withoutThose(
        properties, [](const Property& each) { return each.name.starts_with(ourPrefix); });
}

} // namespace tilestride::tiled
