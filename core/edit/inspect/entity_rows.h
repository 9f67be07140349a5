#pragma once

#include "core/edit/inspect/row.h"

namespace tilestride {

/// Ignores ids that are not in the level.
std::vector<Row> entityRows(const Project& project, const Level& level,
                            const std::vector<EntityId>& entities);
/// The prefab must be there.
std::vector<Row> prefabRows(const Project& project, PrefabId prefab);

} // namespace tilestride
