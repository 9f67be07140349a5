#pragma once

#include "core/io/tiled/tiled_map.h"

namespace tilestride::tiled {

/// Throws a `ReadError` for a map that our readers would refuse. A project within `limits` can make
/// one: a pivot, a scale and a size multiply into a position, for one.
void checkMapLimits(const Map& map);

} // namespace tilestride::tiled
