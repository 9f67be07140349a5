#include "core/tools/paint/freehand_tool.h"

#include "core/edit/ops/lattice_shapes.h"
#include "core/tools/paint/cell_shapes.h"

namespace tilestride {

class FreehandTool::Stroke final : public Drag {
public:
    Stroke(FreehandTool& tool, LayerId layer, Point start)
        : m_tool(tool),
          m_workspace(tool.setup().workspace),
          m_transaction(m_workspace.document.begin(tool.setup().label)),
          m_layer(layer),
          m_start(start),
          m_last(start) {}

    void paintTo(const PaintTarget& target, Point cell) {
        const PaintPreview next =
            m_tool.segment(target, m_start, std::exchange(m_last, cell), cell);
        m_transaction.apply([&](Project& draft) {
            next.applyTo(*draft.levels.edit(*m_workspace.level), m_workspace.document.ids());
        });
    }

    void update(const PointerEvent& event) override {
        const auto target = paintTarget(m_workspace, m_layer);
        if (target && target->grid.cellAt(event.position) != m_last) {
            paintTo(*target, target->grid.cellAt(event.position));
        }
    }

    void end() override {
        m_tool.m_lastEnd = {m_layer, m_last};
        m_transaction.commit();
    }

    Overlay overlay() const override {
        const auto target = paintTarget(m_workspace, m_layer);
        return target ? m_tool.segment(*target, m_start, m_last, m_last).overlay() : Overlay{};
    }

private:
    FreehandTool& m_tool;
    Workspace& m_workspace;
    Transaction m_transaction;
    LayerId m_layer;
    Point m_start;
    Point m_last;
};

std::unique_ptr<Drag> FreehandTool::begin(const PaintTarget& target, Point cell,
                                          Modifiers modifiers) {
    auto stroke =
        std::make_unique<Stroke>(*this, target.layer, startOfStroke(target, cell, modifiers));
    stroke->paintTo(target, cell);
    return stroke;
}

PaintPreview FreehandTool::hover(const PaintTarget& target, Point cell, Modifiers modifiers) const {
    const Point start = startOfStroke(target, cell, modifiers);
    return segment(target, start, start, cell);
}

Point FreehandTool::startOfStroke(const PaintTarget& target, Point cell,
                                  Modifiers modifiers) const {
    return modifiers.shift && m_lastEnd && m_lastEnd->layer == target.layer ? m_lastEnd->cell
                                                                            : cell;
}

PaintPreview FreehandTool::segment(const PaintTarget& target, Point start, Point from,
                                   Point to) const {
    // Whole copies side by side, so that a stamp of several tiles does not smear over itself.
    const Size size = setup().ink->footprint();
    const Lattice& lattice = target.grid.lattice;
    const Point corner = start - Point{size.width / 2, size.height / 2};
    const Rect first = Rect::at(corner - leanOf(lattice, corner, start), size);
    return preview(target, blocksOnLine(first, from, to, lattice), first.origin());
}

} // namespace tilestride
