#include "core/tools/paint/fill_tool.h"

#include "core/tools/paint/cell_shapes.h"

namespace tilestride {

std::unique_ptr<Drag> FillTool::begin(const InkPointer& ink, const PaintTarget& target, Point cell,
                                      Modifiers modifiers) {
    workspace().document.edit(ink->texts().undoStep,
                              paintEdit(workspace(), hover(*ink, target, cell, modifiers)));
    return nullptr;
}

PaintPreview FillTool::hover(const Ink& ink, const PaintTarget& target, Point cell,
                             Modifiers /*modifiers*/) const {
    const Stamp& stamp = *workspace().stamp;
    if (!m_latest || m_latest->ink != &ink || !m_latest->shape.contains(cell) ||
        m_latest->target != target || m_latest->stamp != stamp ||
        m_latest->variation != ink.variation()) {
        const Region shape = fillShape(target, ink.areas(target), cell);
        m_latest = {&ink,  target,
                    stamp, ink.variation(),
                    shape, ink.cover(target, shape, shape.bounds().origin())};
    }
    return m_latest->preview;
}

Region fillShape(const PaintTarget& target, const CellGrid& words, Point cell) {
    // Two tiles far apart make an extent that no memory could hold filled.
    constexpr int longestSide = 4096;
    Rect area = target.selection.empty() ? target.extent : target.selection.bounds();
    if (std::int64_t{area.width} * area.height > std::int64_t{longestSide} * longestSide) {
        const Point corner =
            cell - Point{floorMod(cell.x, longestSide), floorMod(cell.y, longestSide)};
        area = area.intersected(Rect::at(corner, {longestSide, longestSide}));
    }
    return floodRegion(words, cell, target.clip(Region(area)), target.grid.lattice);
}

} // namespace tilestride
