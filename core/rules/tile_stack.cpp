#include "core/rules/tile_stack.h"

namespace tilestride {

TilePixels tilePixels(Size cellSize, Size whole, Size shown, Vec2 pivot, Flips flips) {
    const Vec2 spare = toVec2(cellSize) - toVec2(whole);
    const Vec2 shift = spare * pivot;
    const Vec2 mirrored = spare - shift * 2;
    const Point corner{flips.horizontal ? floorToInt(mirrored.x) : 0,
                       flips.vertical ? floorToInt(mirrored.y) : 0};
    const Rect box = Rect::at(corner + Point{floorToInt(shift.x), floorToInt(shift.y)}, whole);
    return {Rect::at({flips.horizontal ? box.right() - shown.width : box.x,
                      flips.vertical ? box.bottom() - shown.height : box.y},
                     shown),
            corner};
}

TileStack::TileStack(const Rect& cells, Size cellSize, Size tileSize)
    : m_cells(cells), m_cellSize(cellSize), m_tileSize(tileSize) {}

void TileStack::add(const Cell& tile, Point corner, const Rect& pixels, double opacity) {
    const Point cell = nearestCell(corner);
    // A tile of ours stands on the bottom-left corner of its cell.
    const Point offset{pixels.x - cell.x * m_cellSize.width,
                       pixels.bottom() - (cell.y + 1) * m_cellSize.height};
    const std::size_t plane = planeFrom(lowestPlaneFor(pixels, cell), offset, opacity);
    m_planes[plane].tiles.set(cell, tile);

    std::vector<Placed>& bucket = m_buckets[bucketOf(pixels.origin())];
    // What lies over the new tile also lies over those that it covers exactly.
    std::erase_if(bucket, [&](const Placed& under) { return under.pixels == pixels; });
    bucket.push_back({pixels, cell, plane});
}

Point TileStack::nearestCell(Point corner) const {
    const auto nearest = [](int pixel, int side, int first, int end) {
        return std::clamp(floorDiv(pixel + side / 2, side), first, end - 1);
    };
    return {nearest(corner.x, m_cellSize.width, m_cells.x, m_cells.right()),
            nearest(corner.y, m_cellSize.height, m_cells.y, m_cells.bottom())};
}

Point TileStack::bucketOf(Point pixel) const {
    return {floorDiv(pixel.x, m_tileSize.width), floorDiv(pixel.y, m_tileSize.height)};
}

std::size_t TileStack::lowestPlaneFor(const Rect& pixels, Point cell) const {
    std::size_t lowest = 0;
    Region(Rect::at(bucketOf(pixels.origin()), {1, 1}).grown(1)).forEachCell([&](Point index) {
        const auto bucket = m_buckets.find(index);
        if (bucket == m_buckets.end()) {
            return;
        }
        for (const Placed& under : bucket->second) {
            if (under.pixels.intersects(pixels)) {
                // Within a plane, later cells are drawn over earlier ones.
                lowest = std::max(lowest, under.plane + (under.cell < cell ? 0 : 1));
            }
        }
    });
    return lowest;
}

std::size_t TileStack::planeFrom(std::size_t lowest, Point offset, double opacity) {
    std::vector<std::size_t>& alike = m_alike[{offset, opacity}];
    if (const auto found = std::ranges::lower_bound(alike, lowest); found != alike.end()) {
        return *found;
    }
    m_planes.push_back({offset, opacity, {}});
    return alike.emplace_back(m_planes.size() - 1);
}

} // namespace tilestride
