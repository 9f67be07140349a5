#pragma once

#include "core/base/result.h"
#include "core/io/tiled/tiled_map.h"

/// The spellings of cells that TMX and JSON share. Each fills an `area` of a grid exactly: a whole
/// layer, or one chunk. Errors hold a cause only.
namespace tilestride::tiled {

/// Takes gids in reading order, and holds no more than a row of them outside the grid.
class CellCollector {
public:
    CellCollector(CellGrid& grid, const Rect& area) : m_grid(&grid), m_area(area) {}

    void add(std::uint32_t gid) {
        m_row.push_back(gid);
        if (std::ssize(m_row) >= m_area.width) {
            endRow();
        }
    }
    /// Fails if there were too few or too many.
    Result<> finish() const;

private:
    void endRow();

    CellGrid* m_grid;
    Rect m_area;
    std::vector<std::uint32_t> m_row;
    std::int64_t m_rowsDone = 0;
};

/// Numbers between commas: CSV, or the inside of a JSON array. `faultOffset` is set to where in
/// `text` a bad number begins, and is left alone when only the count is wrong.
Result<> readCsvCells(std::string_view text, CellGrid& grid, const Rect& area,
                      std::size_t* faultOffset = nullptr);

/// For every encoding but `Csv`.
Result<> readBase64Cells(std::string_view text, CellEncoding encoding, CellGrid& grid,
                         const Rect& area);

/// Of base64 data with that `compression`, which may be empty.
Result<CellEncoding> base64Encoding(std::string_view compression);

} // namespace tilestride::tiled
