#pragma once

#include "core/model/project.h"

/// Entities that are selected together, and prefabs of them.
namespace tilestride {

/// A null `group` ungroups them.
void setGroup(Project& project, LevelId level, const std::vector<EntityId>& entities,
              GroupId group);
/// `entities`, and then the rest of their groups.
std::vector<EntityId> withWholeGroups(const Level& level, std::vector<EntityId> entities);
/// Whether there are several, and all are in one group.
bool areOneGroup(const Level& level, const std::vector<EntityId>& entities);

/// The entities stay as they are.
void makeGroupPrefab(Project& project, LevelId level, const std::vector<EntityId>& entities,
                     PrefabId id);
/// A new group of copies of the prefab's members, with its top-left corner at `corner`.
std::vector<Entity> groupFromPrefab(const Prefab& prefab, Vec2 corner, IdSource& ids);

} // namespace tilestride
