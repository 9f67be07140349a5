#pragma once

#include "core/model/cell_grid.h"

#include <functional>

namespace tilestride {

/// Turns a file's tile numbers into a `TileGrid`'s words, or back: each cell keeps its flips, and
/// the number under them is replaced. `translate` is asked once for each number but 0; it gives 0
/// to empty a cell. Chunks that no other grid shares are changed in place.
CellGrid translateWords(CellGrid words,
                        const std::function<std::uint32_t(std::uint32_t)>& translate);

} // namespace tilestride
