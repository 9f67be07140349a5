#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A name that another prefab has gets a number.
void addPrefab(Project& project, Prefab prefab);
/// A blank name is ignored.
void renamePrefab(Project& project, PrefabId id, std::string_view name);
void duplicatePrefab(Project& project, PrefabId original, PrefabId copy);
/// Its instances, in every level, are detached and so keep their look.
void removePrefab(Project& project, PrefabId id);

/// Makes a prefab of the first of `entities`. That one, and those of the rest that are just like
/// it, become its instances.
void makePrefabFrom(Project& project, LevelId level, const std::vector<EntityId>& entities,
                    PrefabId id);
/// Moves what an instance overrides into its prefab. References to entities stay with the instance,
/// as they mean nothing in another level.
void applyOverridesToPrefab(Project& project, LevelId level, EntityId instance);

/// Whether dragging it out sizes it.
bool isResizable(const Prefab& prefab);

bool overridesItsPrefab(const Entity& entity);
/// `prefab` is the entity's own; without one, these two do nothing.
void revertToPrefab(Entity& entity, const Prefab* prefab);
void detachFromPrefab(Entity& entity, const Prefab* prefab);

std::vector<EntityId> instancesOfPrefab(const Level& level, PrefabId prefab);

} // namespace tilestride
