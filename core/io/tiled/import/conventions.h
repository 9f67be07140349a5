#pragma once

#include "core/io/tiled/import/import_context.h"

/// The classes and properties that make a Tiled map playable. Their letter case does not matter.
namespace tilestride::tiled {

std::optional<CollisionKind> collisionNamed(std::string_view name);

/// Removes the true bool property that marks collision, and notes its spelling in `foreign`.
/// Of several, a hazard wins, then a one-way platform.
std::optional<CollisionKind> takeCollision(Properties& properties, Foreign& foreign);

/// The built-in prefab that a class stands for, or none.
PrefabId prefabOfClass(const Project& project, std::string_view className);

/// Moves the level's properties that are play settings into its settings.
void takeSettings(Level& level, const Map& map, ImportContext& context);

} // namespace tilestride::tiled
