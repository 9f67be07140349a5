#include "core/tools/paint/two_point_tool.h"

#include <fmt/core.h>

namespace tilestride {

class TwoPointTool::Stretch final : public Drag {
public:
    Stretch(const TwoPointTool& tool, InkPointer ink, const PaintTarget& target, Point start)
        : m_tool(tool),
          m_ink(std::move(ink)),
          m_transaction(tool.workspace().document.begin(m_ink->texts().undoStep)),
          m_layer(target.layer),
          m_start(start) {
        stretchTo(target, start);
    }

    void update(const PointerEvent& event) override {
        if (const MaybeTarget target = m_ink->target(m_layer)) {
            const Point cell = target->grid.cellAt(event.position);
            stretchTo(*target, event.modifiers.shift ? m_tool.m_constraint(m_start, cell) : cell);
        } else {
            m_preview = {m_layer, m_preview.grid};
        }
    }

    void end() override {
        m_transaction.replace(paintEdit(m_tool.workspace(), m_preview));
        m_transaction.commit();
    }

    Overlay overlay() const override {
        Overlay shown = m_preview.overlay();
        const RectF box = m_preview.grid.boundsOf(m_cells);
        shown.items.emplace_back(LabelOverlay{
            {box.right(), box.bottom()}, fmt::format("{} × {}", m_cells.width, m_cells.height)});
        return shown;
    }

private:
    void stretchTo(const PaintTarget& target, Point cell) {
        m_cells = Rect::spanning(m_start, cell);
        m_preview = m_tool.between(*m_ink, target, m_start, cell);
        // An overlay shows tiles, but values show only in their layer.
        if (m_preview.paintValues) {
            m_transaction.replace(paintEdit(m_tool.workspace(), m_preview));
        }
    }

    const TwoPointTool& m_tool;
    InkPointer m_ink;
    Transaction m_transaction;
    LayerId m_layer;
    Point m_start;
    Rect m_cells;
    PaintPreview m_preview;
};

std::unique_ptr<Drag> TwoPointTool::begin(const InkPointer& ink, const PaintTarget& target,
                                          Point cell, Modifiers /*modifiers*/) {
    return std::make_unique<Stretch>(*this, ink, target, cell);
}

PaintPreview TwoPointTool::hover(const Ink& ink, const PaintTarget& target, Point cell,
                                 Modifiers /*modifiers*/) const {
    return between(ink, target, cell, cell);
}

PaintPreview TwoPointTool::between(const Ink& ink, const PaintTarget& target, Point from,
                                   Point to) const {
    return ink.cover(target, target.clip(m_shape(from, to)), Rect::spanning(from, to).origin());
}

} // namespace tilestride
