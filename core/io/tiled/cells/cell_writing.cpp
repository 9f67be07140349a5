#include "core/io/tiled/cells/cell_writing.h"

#include "core/io/codecs/base64.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/tiled/cells/packings.h"

#include <set>
#include <span>

namespace tilestride::tiled {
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

std::vector<Rect> chunksOf(const Cells& cells) {
    const Size size = cells.chunks.empty() ? Size{16, 16} : cells.chunks.front().size();
    CellGrid rest = cells.gids;
    for (const Rect& area : cells.chunks) {
        rest.fill(Region(area), 0);
    }
    std::set<Point> corners;
    std::optional<Rect> last;
    rest.forEach([&](Point cell, std::uint32_t) {
        if (!last || !last->contains(cell)) {
            last = Rect::at(
                cell - Point{floorMod(cell.x, size.width), floorMod(cell.y, size.height)}, size);
            corners.insert(last->origin());
        }
    });
    std::vector<Rect> areas = cells.chunks;
    for (const Point corner : corners) {
        areas.push_back(Rect::at(corner, size));
    }
    std::ranges::sort(areas, {}, [](const Rect& area) { return std::pair(area.y, area.x); });
    return areas;
}

} // namespace tilestride::tiled
