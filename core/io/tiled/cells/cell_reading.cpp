#include "core/io/tiled/cells/cell_reading.h"

#include "core/base/text.h"
#include "core/io/codecs/base64.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/numbers/word_text.h"
#include "core/io/tiled/cells/packings.h"
#include "core/io/xml/xml_file.h"

#include <fmt/core.h>

#include <charconv>
#include <cstring>

namespace tilestride::tiled {
namespace {

std::int64_t cellCountOf(const Rect& area) {
    return std::int64_t{area.width} * area.height;
}

Result<> checkCellCount(std::int64_t count, const Rect& area) {
    if (count == cellCountOf(area)) {
        return {};
    }
    return failure({{},
                    {},
                    fmt::format("the layer has {} cells, but {} x {} needs {}", count, area.width,
                                area.height, cellCountOf(area))});
}

Result<> fillExactly(CellGrid& grid, const Rect& area, const CellSource& gids) {
    return checkCellCount(static_cast<std::int64_t>(gids.count), area).map([&] {
        fillArea(grid, area, gids);
    });
}

const char* pastBlanks(const char* at, const char* end) {
    while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) {
        ++at;
    }
    return at;
}

} // namespace

void CellCollector::endRow() {
    if (m_rowsDone < m_area.height && m_area.width > 0) {
        m_grid->writeRow(m_area.origin() + Point{0, static_cast<int>(m_rowsDone)}, m_row);
    }
    ++m_rowsDone;
    m_row.clear();
}

Result<> CellCollector::finish() const {
    return checkCellCount(m_rowsDone * std::max(1, m_area.width) + std::ssize(m_row), m_area);
}

Result<> readCsvCells(std::string_view text, CellGrid& grid, const Rect& area,
                      std::size_t* faultOffset) {
    if (const auto gids = plainWordsIn(text)) {
        return fillExactly(grid, area, *gids);
    }
    CellCollector cells(grid, area);
    const char* const begin = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    for (const char* at = pastBlanks(begin, end); at != end;) {
        std::uint32_t gid = 0;
        const auto parsed = std::from_chars(at, end, gid);
        const char* const next = pastBlanks(parsed.ptr, end);
        if (parsed.ec != std::errc{} || (next != end && *next != ',')) {
            if (faultOffset) {
                *faultOffset = at - begin;
            }
            const std::string_view cell = trimmed({at, std::find(at, end, ',')});
            return failure({{}, {}, excerpt(cell) + " among the cells is not a tile number"});
        }
        cells.add(gid);
        at = next == end ? end : pastBlanks(next + 1, end);
    }
    return cells.finish();
}

Result<> readBase64Cells(std::string_view text, CellEncoding encoding, CellGrid& grid,
                         const Rect& area) {
    constexpr std::size_t gidBytes = sizeof(std::uint32_t);
    Result<std::string> bytes = fromBase64(text);
    if (const auto packing = packingOf(encoding); packing && bytes && !bytes->empty()) {
        bytes = decompress(*bytes, packing->method, cellCountOf(area) * gidBytes);
    }
    if (!bytes) {
        return failure(bytes.error());
    }
    if (bytes->size() % gidBytes != 0) {
        return failure({{}, {}, "the base64 data ends in the middle of a cell"});
    }
    const CellSource gids{
        bytes->size() / gidBytes, [&](std::size_t first, std::span<std::uint32_t> some) {
            std::memcpy(some.data(), bytes->data() + first * gidBytes, some.size_bytes());
        }};
    return fillExactly(grid, area, gids);
}

Result<CellEncoding> base64Encoding(std::string_view compression) {
    if (compression.empty()) {
        return CellEncoding::Base64;
    }
    const auto found = std::ranges::find(packings, compression, &Packing::name);
    if (found == packings.end()) {
        return failure({{},
                        {},
                        fmt::format("the compression {} is not known; zlib, gzip and zstd are",
                                    excerpt(compression))});
    }
    return found->encoding;
}

} // namespace tilestride::tiled
