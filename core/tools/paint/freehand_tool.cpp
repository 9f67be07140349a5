#include "core/tools/paint/freehand_tool.h"

#include "core/edit/ops/lattice_shapes.h"
#include "core/tools/paint/cell_shapes.h"

namespace tilestride {

class FreehandTool::Stroke final : public Drag {
public:
    Stroke(FreehandTool& tool, InkPointer ink, LayerId layer, Point start)
        : m_tool(tool),
          m_ink(std::move(ink)),
          m_transaction(tool.workspace().document.begin(m_ink->texts().undoStep)),
          m_layer(layer),
          m_start(start),
          m_last(start) {}

    void paintTo(const PaintTarget& target, Point cell) {
        const PaintPreview next =
            m_tool.segment(*m_ink, target, m_start, std::exchange(m_last, cell), cell);
        m_transaction.apply(paintEdit(m_tool.workspace(), next));
    }

    void update(const PointerEvent& event) override {
        const MaybeTarget target = m_ink->target(m_layer);
        if (target && target->grid.cellAt(event.position) != m_last) {
            paintTo(*target, target->grid.cellAt(event.position));
        }
    }

    void end() override {
        m_tool.m_lastEnd = {m_layer, m_last};
        m_transaction.commit();
    }

    Overlay overlay() const override {
        const MaybeTarget target = m_ink->target(m_layer);
        return target ? m_tool.segment(*m_ink, *target, m_start, m_last, m_last).overlay()
                      : Overlay{};
    }

private:
    FreehandTool& m_tool;
    InkPointer m_ink;
    Transaction m_transaction;
    LayerId m_layer;
    Point m_start;
    Point m_last;
};

std::unique_ptr<Drag> FreehandTool::begin(const InkPointer& ink, const PaintTarget& target,
                                          Point cell, Modifiers modifiers) {
    auto stroke =
        std::make_unique<Stroke>(*this, ink, target.layer, startOfStroke(target, cell, modifiers));
    stroke->paintTo(target, cell);
    return stroke;
}

PaintPreview FreehandTool::hover(const Ink& ink, const PaintTarget& target, Point cell,
                                 Modifiers modifiers) const {
    const Point start = startOfStroke(target, cell, modifiers);
    return segment(ink, target, start, start, cell);
}

Point FreehandTool::startOfStroke(const PaintTarget& target, Point cell,
                                  Modifiers modifiers) const {
    return modifiers.shift && m_lastEnd && m_lastEnd->layer == target.layer ? m_lastEnd->cell
                                                                            : cell;
}

PaintPreview FreehandTool::segment(const Ink& ink, const PaintTarget& target, Point start,
                                   Point from, Point to) const {
    // Whole copies side by side, so that a stamp of several tiles does not smear over itself.
    const Size size = ink.footprint();
    const Lattice& lattice = target.grid.lattice;
    const Point corner = start - Point{size.width / 2, size.height / 2};
    const Rect first = Rect::at(corner - leanOf(lattice, corner, start), size);
    Region cells = blocksOnLine(first, from, to, lattice);
    if (const int side = m_options && size == Size{1, 1} ? m_options->size : 1; side > 1) {
        cells = cells.grown((side - 1) / 2);
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            cells = side % 2 == 0 ? cells.united(cells.translated(step)) : cells;
        }
    }
    return ink.cover(target, target.clip(cells), first.origin());
}

} // namespace tilestride
