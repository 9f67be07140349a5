#pragma once

#include "core/io/tiled/sheets/wang_sets.h"
#include "core/io/tiled/tiled_map.h"
#include "core/io/tiled/tmj/reading/json_fields.h"

namespace tilestride::tiled::tmj {

/// Of a tile's `terrain`.
TerrainCorners readTerrainCorners(const JsonCursor& json);

/// A tileset's Wang sets, of any age, and its terrain types as one more. `corners` is by tile id.
std::vector<WangSet> readWangSets(JsonFields& tileset,
                                  const std::map<int, TerrainCorners>& corners);

} // namespace tilestride::tiled::tmj
