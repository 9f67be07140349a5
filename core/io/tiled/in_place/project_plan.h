#pragma once

#include "core/io/in_place/save_plan.h"
#include "core/io/tiled/in_place/tiled_root.h"

namespace tilestride::tiled {

/// Plans the changes of every map, tileset, template and world, and of the project's types.
void planTiledSave(const TiledRoot& root, const Project& project, const Project& previous,
                   SavePlan& plan);

} // namespace tilestride::tiled
