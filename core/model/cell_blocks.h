#pragma once

#include "core/model/grid.h"

namespace tilestride {

/// The cells of `to` that take the place of a block of `from`. The grids differ in cell size only.
Rect regridded(const Rect& cells, const Grid& from, const Grid& to);

} // namespace tilestride
