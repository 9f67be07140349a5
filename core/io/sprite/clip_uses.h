#pragma once

#include "core/model/project.h"

#include <set>

namespace tilestride {

/// The clips referenced by a tile, a prefab, an entity, the skin or a property.
std::set<ClipId> clipsInUse(const Project& project);

} // namespace tilestride
