#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Ignores ids that are gone.
std::vector<Row> entityRows(const Project& project, const EntitiesByLevel& entities);
/// The prefab must be there.
std::vector<Row> prefabRows(const Project& project, PrefabId prefab);

} // namespace tilestride
