#include "core/io/tiled/properties/class_defaults.h"

#include "core/base/text.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/property_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tilestride::tiled {
namespace {

constexpr std::string_view usesNote = "tiled.note.useAs";

std::string statedNote(const std::string& property) {
    return std::string(notes::statedProperty) + property;
}

} // namespace

void noteUses(ClassType& type, const std::vector<std::string>& uses) {
    note(type.foreign, usesNote, fmt::format("{}", fmt::join(uses, " ")));
    note(type.foreign, notes::typeName, type.name);
}

std::vector<std::string_view> usesOf(const ClassType& type) {
    std::vector<std::string_view> uses = split(noted(type.foreign, usesNote), ' ');
    std::erase(uses, "");
    return uses;
}

bool isUsedAs(const ClassType& type, std::string_view use) {
    return std::ranges::count(usesOf(type), use) != 0;
}

const Properties& classDefaults(const ProjectInfo& types, std::string_view className,
                                std::string_view use) {
    static const Properties none;
    if (className.empty()) {
        return none;
    }
    const auto found = std::ranges::find_if(types.classTypes, [&](const ClassType& type) {
        return noted(type.foreign, notes::typeName) == className && isUsedAs(type, use);
    });
    return found != types.classTypes.end() ? found->members : none;
}

void addDefaults(Properties& properties, Foreign& foreign, const Properties& defaults) {
    std::vector<Property> lacking;
    for (const auto& [name, value] : defaults) {
        if (const Value* own = properties.find(name); !own) {
            lacking.push_back({name, value});
        } else if (*own == value) {
            note(foreign, statedNote(name), "yes");
        }
    }
    setEach(properties, std::move(lacking));
}

Properties withoutDefaults(Properties properties, const Foreign& foreign,
                           const Properties& defaults) {
    if (defaults.empty()) {
        return properties;
    }
    Properties stated;
    for (const auto& [name, value] : properties) {
        const Value* usual = defaults.find(name);
        if (!usual || *usual != value || foreign.contains(statedNote(name))) {
            stated.set(name, value);
        }
    }
    return stated;
}

Properties statedProperties(const TileData& tile, const ProjectInfo& types) {
    return withoutDefaults(tile.properties, tile.foreign,
                           classDefaults(types, tile.className, use::tile));
}

Properties objectDefaults(const ProjectInfo& types, std::string_view className,
                          const TileData& tile) {
    const Properties ofTile = statedProperties(tile, types);
    return withoutThose(classDefaults(types, className, use::object),
                        [&](const Property& usual) { return ofTile.contains(usual.name); });
}

} // namespace tilestride::tiled
