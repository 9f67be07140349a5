#include "core/tools/paint/click_tool.h"

#include "core/tools/paint/cell_shapes.h"

namespace tilestride {

std::unique_ptr<Drag> ClickTool::begin(const PaintTarget& target, Point cell, Modifiers modifiers) {
    commit(hover(target, cell, modifiers));
    return nullptr;
}

PaintPreview ClickTool::hover(const PaintTarget& target, Point cell,
                              Modifiers /*modifiers*/) const {
    const Stamp& stamp = *setup().workspace.stamp;
    const std::uint64_t variation = setup().ink->variation();
    if (!m_latest || !m_latest->shape.contains(cell) || m_latest->target != target ||
        m_latest->stamp != stamp || m_latest->variation != variation) {
        const Region shape = m_shape(target, cell);
        m_latest = {target, stamp, variation, shape,
                    preview(target, shape, shape.bounds().origin())};
    }
    return m_latest->preview;
}

Region fillShape(const PaintTarget& target, Point cell) {
    // Two tiles far apart make an extent that no memory could hold filled.
    constexpr int longestSide = 4096;
    Rect area = target.selection.empty() ? target.extent : target.selection.bounds();
    if (std::int64_t{area.width} * area.height > std::int64_t{longestSide} * longestSide) {
        const Point corner =
            cell - Point{floorMod(cell.x, longestSide), floorMod(cell.y, longestSide)};
        area = area.intersected(Rect::at(corner, {longestSide, longestSide}));
    }
    return floodRegion(target.tiles.words(), cell, target.clip(Region(area)), target.grid.lattice);
}

} // namespace tilestride
