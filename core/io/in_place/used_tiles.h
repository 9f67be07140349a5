#pragma once

#include "core/model/project.h"

#include <functional>

namespace tilestride {

/// Those of its layers from the bottom, then those of its entities. A layer lists a tile even after
/// it has been erased.
void forEachUsedTile(const Level& level, const Project& project,
                     const std::function<void(const TileRef&)>& visit);

} // namespace tilestride
