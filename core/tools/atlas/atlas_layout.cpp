#include "core/tools/atlas/atlas_layout.h"

namespace tilestride {

AtlasLayout::AtlasLayout(const Tilesheet* sheet) {
    if (sheet && sheet->kind == SheetKind::Atlas) {
        m_slicing = sheet->slicing;
        m_pixelSize = sheet->image.size;
    } else if (sheet) {
        constexpr int side = 64;
        constexpr int columns = 4;
        m_loose = sheet->keys();
        m_slicing = {{side, side}};
        const int rows = (static_cast<int>(m_loose->size()) + columns - 1) / columns;
        m_pixelSize = {columns * side, rows * side};
    }
}

Grid AtlasLayout::grid() const {
    const auto& [tile, margin, spacing] = m_slicing;
    const double start = margin - spacing / 2.0;
    return {{std::max(1, tile.width + spacing), std::max(1, tile.height + spacing)},
            {start, start}};
}

RectF AtlasLayout::boundsOf(Point slot) const {
    return toRectF(m_slicing.pixelsOf(Rect::at(slot, {1, 1})));
}

std::optional<TileKey> AtlasLayout::tileIn(Point slot) const {
    if (!allSlots().contains(slot)) {
        return std::nullopt;
    }
    if (!m_loose) {
        return slot;
    }
    const int index = slot.y * allSlots().width + slot.x;
    return index < std::ssize(*m_loose) ? std::optional((*m_loose)[index]) : std::nullopt;
}

Region AtlasLayout::tilesIn(const Rect& area) const {
    Region inside(area.intersected(allSlots()));
    if (!m_loose) {
        return inside;
    }
    std::vector<TileKey> tiles;
    inside.forEachCell([&](Point slot) {
        if (const auto tile = tileIn(slot)) {
            tiles.push_back(*tile);
        }
    });
    return Region::fromCells(tiles);
}

Region AtlasLayout::slotsOf(const Region& tiles) const {
    if (!m_loose) {
        return tiles.intersected(Region(allSlots()));
    }
    std::vector<Point> found;
    const int columns = allSlots().width;
    for (int index = 0; index < std::ssize(*m_loose); ++index) {
        if (tiles.contains((*m_loose)[index])) {
            found.push_back({index % columns, index / columns});
        }
    }
    return Region::fromCells(found);
}

} // namespace tilestride
