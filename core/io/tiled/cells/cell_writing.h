#pragma once

#include "core/io/tiled/tiled_map.h"

/// The spellings of cells that TMX and JSON share.
namespace tilestride::tiled {

/// For every encoding but `Csv`.
std::string base64Cells(const CellGrid& grid, const Rect& area, CellEncoding encoding);

/// Empty for `Csv` and `Base64`.
std::string_view compressionName(CellEncoding encoding);

/// The 16 x 16 chunks of an infinite layer that are not empty, row by row.
std::vector<Rect> occupiedChunks(const CellGrid& grid);

} // namespace tilestride::tiled
