#include "core/model/cell_blocks.h"

namespace tilestride {

Rect regridded(const Rect& cells, const Grid& from, const Grid& to) {
    // Counted in columns and rows, which works on any lattice.
    return Grid{to.cellSize}.cellsIn(Grid{from.cellSize}.boundsOf(cells));
}

} // namespace tilestride
