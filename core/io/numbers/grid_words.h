#pragma once

#include "core/io/numbers/word_source.h"
#include "core/model/cell_grid.h"

/// An area of a grid as a list of words, row by row.
namespace tilestride {

WordSource wordsOfArea(CellGrid grid, const Rect& area);

/// `words` has one for each cell of `area`.
void fillArea(CellGrid& grid, const Rect& area, const WordSource& words);

} // namespace tilestride
