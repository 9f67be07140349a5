#pragma once

#include "core/model/level.h"

namespace tilestride {

/// In the `foreign` of a level that has no LDtk id to tell it by.
inline constexpr const char* pointsInCellsKey = "ldtk.pointsInCells";

/// Whether the points among its properties count cells, as LDtk's do, rather than pixels.
inline bool pointsCountCells(const Level& level) {
    return level.foreign.contains("ldtk.iid") || level.foreign.contains(pointsInCellsKey);
}

} // namespace tilestride
