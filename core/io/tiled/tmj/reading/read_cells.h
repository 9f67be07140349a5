#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/tiled/tmj/reading/json_fields.h"

namespace tilestride::tiled::tmj {

/// The data must fill the layer, or each of its chunks, exactly. Gives `map` the layer's encoding.
Cells readCells(JsonFields& layer, Map& map);

} // namespace tilestride::tiled::tmj
