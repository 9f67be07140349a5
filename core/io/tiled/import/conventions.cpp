#include "core/io/tiled/import/conventions.h"

#include "core/base/text.h"
#include "core/play/platformer/settings.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

/// The strongest first.
constexpr std::array<std::pair<std::string_view, CollisionKind>, 4> collisionNames{{
    {"hazard", CollisionKind::Hazard},
    {"oneway", CollisionKind::OneWay},
    {"solid", CollisionKind::Solid},
    {"collides", CollisionKind::Solid},
}};

/// Tiled's default type is string, and before 0.16 it had no other.
Value settingValue(const SettingType& type, const Value& value) {
    const auto* choice = value.as<EnumValue>();
    const std::string* text = choice ? &choice->choice : value.as<std::string>();
    if (text && !type.choices.empty()) {
        return {lowercased(trimmed(*text))};
    }
    const auto number = text ? parseNumber(trimmed(*text)) : value.number();
    return number ? Value{*number} : value;
}

} // namespace

std::optional<CollisionKind> collisionNamed(std::string_view name) {
    for (const auto& [known, kind] : collisionNames) {
        if (equalsIgnoringCase(name, known)) {
            return kind;
        }
    }
    return std::nullopt;
}

std::optional<CollisionKind> takeCollision(Properties& properties, Foreign& foreign) {
    for (const auto& [name, kind] : collisionNames) {
        for (const Property& property : properties) {
            if (equalsIgnoringCase(property.name, name) && property.value == Value{true}) {
                properties.remove(foreign["tiled.collisionProperty"] = property.name);
                return kind;
            }
        }
    }
    return std::nullopt;
}

PrefabId prefabOfClass(const Project& project, std::string_view className) {
    for (const Prefab& prefab : project.prefabs) {
        if (equalsIgnoringCase(prefab.name, className)) {
            return prefab.id;
        }
    }
    return {};
}

void takeSettings(Level& level, const Map& map, ImportContext& context) {
    for (const Property& property : map.properties) {
        const SettingType* type = findSettingType(property.name);
        if (!type) {
            continue;
        }
        Value value = settingValue(*type, property.value);
        if (const auto problem = settingProblem(*type, value)) {
            context.warn(map, fmt::format("the property {} is not used in play: {}", property.name,
                                          *problem));
        } else {
            level.settings.set(type->name, std::move(value));
            level.properties.remove(property.name);
        }
    }
}

} // namespace tilestride::tiled
