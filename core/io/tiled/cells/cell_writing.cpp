#include "core/io/tiled/cells/cell_writing.h"

#include "core/io/codecs/base64.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/tiled/cells/packings.h"

#include <span>

namespace tilestride::tiled {
namespace {

bool holdsAnything(const CellGrid& grid, const Rect& area, std::span<std::uint32_t> row) {
    for (int y = 0; y < area.height; ++y) {
        grid.readRow(area.origin() + Point{0, y}, row);
        if (std::ranges::any_of(row, [](std::uint32_t gid) { return gid != 0; })) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string base64Cells(const CellGrid& grid, const Rect& area, CellEncoding encoding) {
    const std::vector<std::uint32_t> gids = wordsOfArea(grid, area).all();
    const std::string_view bytes(reinterpret_cast<const char*>(gids.data()),
                                 std::span(gids).size_bytes());
    const auto packing = packingOf(encoding);
    return packing ? toBase64(compress(bytes, packing->method)) : toBase64(bytes);
}

std::string_view compressionName(CellEncoding encoding) {
    const auto packing = packingOf(encoding);
    return packing ? packing->name : std::string_view();
}

std::vector<Rect> occupiedChunks(const CellGrid& grid) {
    constexpr int side = 16;
    std::array<std::uint32_t, side> row{};
    std::vector<Rect> areas;
    for (const CellGrid::Chunk& chunk : grid.chunks()) {
        const Point origin = chunk.cells().origin();
        for (int y = 0; y < CellGrid::chunkSide; y += side) {
            for (int x = 0; x < CellGrid::chunkSide; x += side) {
                const Rect area{origin.x + x, origin.y + y, side, side};
                if (holdsAnything(grid, area, row)) {
                    areas.push_back(area);
                }
            }
        }
    }
    std::ranges::sort(areas, {}, [](const Rect& area) { return std::pair(area.y, area.x); });
    return areas;
}

} // namespace tilestride::tiled
