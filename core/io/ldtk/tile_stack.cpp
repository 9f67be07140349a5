#include "core/io/ldtk/tile_stack.h"

namespace tilestride::ldtk {

TileStack::TileStack(Size cells, Size cellSize, Size tileSize)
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
    const auto nearest = [](int pixel, int side, int count) {
        return std::clamp(floorDiv(pixel + side / 2, side), 0, count - 1);
    };
    return {nearest(corner.x, m_cellSize.width, m_cells.width),
            nearest(corner.y, m_cellSize.height, m_cells.height)};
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

} // namespace tilestride::ldtk
