#pragma once

#include "core/io/tiled/in_place/tiled_root.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// Gives each new level, tilesheet and prefab a file beside its neighbours', and renames the file
/// of one that was renamed.
void nameFiles(const TiledRoot& root, const Project& before, Project& draft);

} // namespace tilestride::tiled
