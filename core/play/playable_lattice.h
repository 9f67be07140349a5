#pragma once

#include "core/base/result.h"
#include "core/model/level.h"

namespace tilestride {

/// Fails for other lattices: both game modes need a rectangular grid.
Result<void> requireOrthogonal(const Level& level);

} // namespace tilestride
