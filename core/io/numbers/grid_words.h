#pragma once

#include "core/io/numbers/cell_source.h"
#include "core/model/cell_grid.h"

/// An area of a grid as a list of words, row by row.
namespace tilestride {

CellSource wordsOfArea(CellGrid grid, const Rect& area);

/// `words` has one for each cell of `area`.
void fillArea(CellGrid& grid, const Rect& area, const CellSource& words);

} // namespace tilestride
