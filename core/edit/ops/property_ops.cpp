#include "core/edit/ops/property_ops.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride {
namespace {

std::string plainTextOf(const Value& value) {
    return std::visit(Overloaded{
                          [](bool set) { return fmt::to_string(set); },
                          [](std::int64_t number) { return fmt::to_string(number); },
                          [](double number) { return fmt::to_string(number); },
                          [](const std::string& text) { return text; },
                          [](const Color& color) { return color.toString(); },
                          [](const std::filesystem::path& path) { return toUtf8(path); },
                          [](const EnumValue& chosen) { return chosen.choice; },
                          [](const auto&) { return std::string(); },
                      },
                      value.data);
}

void editSheetProperties(Tilesheet& sheet, const std::function<void(Properties&)>& change) {
    change(sheet.properties);
    for (auto& [key, tile] : sheet.tiles) {
        change(tile.properties);
    }
    for (std::size_t index = 0; index < sheet.terrainSets.size(); ++index) {
        TerrainSet& set = sheet.terrainSets.editAt(index);
        change(set.properties);
        for (auto& terrain : set.terrains) {
            change(terrain.properties);
        }
    }
}

void editLayerProperties(Layer& layer, const std::function<void(Properties&)>& change) {
    change(layer.properties);
    auto* objects = layer.as<ObjectLayer>();
    for (std::size_t index = 0; objects && index < objects->entities.size(); ++index) {
        // On a copy, so that entities that stay as they are remain shared with the history.
        Properties properties = objects->entities[index].properties;
        change(properties);
        if (properties != objects->entities[index].properties) {
            objects->entities.editAt(index).properties = std::move(properties);
        }
    }
}

} // namespace

bool haveSameType(const Value& a, const Value& b) {
    if (a.data.index() != b.data.index()) {
        return false;
    }
    if (const auto* chosen = a.as<EnumValue>()) {
        return chosen->type == b.as<EnumValue>()->type;
    }
    const auto* object = a.as<ClassValue>();
    return !object || object->type == b.as<ClassValue>()->type;
}

Value convertedValue(const Value& value, const Value& blank) {
    if (haveSameType(value, blank)) {
        return value;
    }
    const std::string text = plainTextOf(value);
    const double number = std::clamp(text == "true" ? 1 : parseNumber(trimmed(text)).value_or(0),
                                     -limits::pixelCoordinate, limits::pixelCoordinate);
    return std::visit(
        Overloaded{
            [&](bool) { return Value{number != 0}; },
            [&](std::int64_t) { return Value{static_cast<std::int64_t>(std::round(number))}; },
            [&](double) { return Value{number}; },
            [&](const std::string&) { return Value{text}; },
            [&](const Color& color) { return Value{Color::parse(text).value_or(color)}; },
            [&](const ListValue&) { return Value{ListValue(1, value)}; },
            [&](const auto&) { return blank; },
        },
        blank.data);
}

Value withoutInherited(Value value, const Value* inherited) {
    auto* object = value.as<ClassValue>();
    if (object && inherited && haveSameType(value, *inherited)) {
        for (const auto& [name, base] : inherited->as<ClassValue>()->members) {
            if (const Value* own = object->members.find(name); own && *own == base) {
                object->members.remove(name);
            } else if (own) {
                object->members.set(name, withoutInherited(*own, &base));
            }
        }
    }
    return value;
}

std::vector<std::string> flagsOf(const EnumValue& value) {
    std::vector<std::string> flags;
    for (const std::string_view flag : split(value.choice, ',')) {
        if (!flag.empty()) {
            flags.emplace_back(flag);
        }
    }
    return flags;
}

void setFlag(EnumValue& value, const std::string& choice, bool set) {
    std::vector<std::string> flags = flagsOf(value);
    if (!set) {
        std::erase(flags, choice);
    } else if (std::ranges::count(flags, choice) == 0) {
        flags.push_back(choice);
        std::ranges::sort(flags);
    }
    value.choice = fmt::to_string(fmt::join(flags, ","));
}

bool renameProperty(Properties& properties, std::string_view from, std::string_view to) {
    const Value* value = properties.find(from);
    if (!value || to.empty() || properties.contains(to)) {
        return false;
    }
    properties.set(to, *value);
    properties.remove(from);
    return true;
}

void editNestedValues(Properties& properties, const std::function<void(Value&)>& change) {
    for (const Property& property : properties) {
        editNestedValues(*properties.edit(property.name), change);
    }
}

void editNestedValues(Value& value, const std::function<void(Value&)>& change) {
    if (auto* list = value.as<ListValue>()) {
        for (Value& item : *list) {
            editNestedValues(item, change);
        }
    } else if (auto* object = value.as<ClassValue>()) {
        editNestedValues(object->members, change);
    }
    change(value);
}

FieldLimit limitNamed(const std::vector<FieldLimit>& limits, const std::string& name) {
    const auto found = std::ranges::find(limits, name, &FieldLimit::name);
    return found != limits.end() ? *found : FieldLimit{name};
}

void setLimit(std::vector<FieldLimit>& limits, const std::string& name, double FieldLimit::* end,
              double number) {
    auto found = std::ranges::find(limits, name, &FieldLimit::name);
    found = found != limits.end() ? found : limits.insert(found, {name});
    (*found).*end = number;
    std::erase(limits, FieldLimit{name});
}

void editAllProperties(Project& project, const std::function<void(Properties&)>& change) {
    change(project.properties);
    change(project.blankLevelProperties);
    change(project.levelFields.properties);
    for (ClassType& type : project.classTypes) {
        change(type.members);
    }
    for (std::size_t index = 0; index < project.sheets.size(); ++index) {
        editSheetProperties(project.sheets.editAt(index), change);
    }
    for (std::size_t index = 0; index < project.prefabs.size(); ++index) {
        Prefab& prefab = project.prefabs.editAt(index);
        change(prefab.properties);
        change(prefab.blankProperties);
    }
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        Level& level = project.levels.editAt(index);
        change(level.properties);
        editEachLayer(level.layers, [&](Layer& layer) { editLayerProperties(layer, change); });
    }
}

} // namespace tilestride
