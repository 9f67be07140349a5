#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/tiled/tmj/reading/json_fields.h"

namespace tilestride::tiled::tmj {

/// The data must fill the layer, or each of its chunks, exactly.
Cells readCells(JsonFields& layer, const Map& map);

} // namespace tilestride::tiled::tmj
