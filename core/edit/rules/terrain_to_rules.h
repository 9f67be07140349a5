#pragma once

#include "core/edit/terrain/terrain_ref.h"

namespace tilestride {

/// Rules that tile the cells of `value` as painting them with the terrain would.
RuleGroup rulesOfTerrain(const Project& project, const TerrainRef& terrain, std::uint32_t value);

} // namespace tilestride
