#pragma once

#include "core/model/project.h"

/// Whatever has a class in Tiled has that class's members as properties, unless it says otherwise.
/// An import makes them its own; an export leaves out those that still have their default.
namespace tilestride::tiled {

/// What a class can be used as, as a `.tiled-project` spells it.
namespace use {
inline constexpr std::string_view property = "property";
inline constexpr std::string_view map = "map";
inline constexpr std::string_view layer = "layer";
inline constexpr std::string_view object = "object";
inline constexpr std::string_view tile = "tile";
inline constexpr std::string_view tileset = "tileset";
inline constexpr std::string_view wangColor = "wangcolor";
inline constexpr std::string_view wangSet = "wangset";
} // namespace use

/// Notes its uses, and the name that it has now as Tiled's. A type without them gives no defaults.
void noteUses(ClassType& type, const std::vector<std::string>& uses);
std::vector<std::string_view> usesOf(const ClassType& type);
bool isUsedAs(const ClassType& type, std::string_view use);

/// None, unless Tiled has a class of that name for that use.
const Properties& classDefaults(const ProjectInfo& types, std::string_view className,
                                std::string_view use);

/// Adds those that are missing, and notes any that was stated although it is the default.
void addDefaults(Properties& properties, Foreign& foreign, const Properties& defaults);
/// The reverse.
Properties withoutDefaults(Properties properties, const Foreign& foreign,
                           const Properties& defaults);

/// The tile's properties minus its class defaults, which Tiled does not pass on to objects.
Properties statedProperties(const TileData& tile, const ProjectInfo& types);
/// The class defaults of an object that shows `tile`, minus those that the tile sets itself.
Properties objectDefaults(const ProjectInfo& types, std::string_view className,
                          const TileData& tile);

} // namespace tilestride::tiled
