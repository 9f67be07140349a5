#pragma once

#include "core/io/tiled/tiled_map.h"

/// The spellings of cells that TMX and JSON share.
namespace tilestride::tiled {

/// For an encoding that `isBase64`.
std::string base64Cells(const CellGrid& grid, const Rect& area, CellEncoding encoding);

/// Empty for `Csv` and `Base64`.
std::string_view compressionName(CellEncoding encoding);

/// Those that it came with, and more of their size for the other cells, row by row.
std::vector<Rect> chunksOf(const Cells& cells);

inline bool isBase64(CellEncoding encoding) {
    return encoding != CellEncoding::Csv && encoding != CellEncoding::Elements;
}

} // namespace tilestride::tiled
