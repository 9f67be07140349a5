#include "core/tools/paint/two_point_tool.h"

#include <fmt/core.h>

namespace tilestride {

class TwoPointTool::Stretch final : public Drag {
public:
    Stretch(const TwoPointTool& tool, const PaintTarget& target, Point start)
        : m_tool(tool),
          m_layer(target.layer),
          m_start(start),
          m_cells(Rect::at(start, {1, 1})),
          m_preview(tool.between(target, start, start)) {}

    void update(const PointerEvent& event) override {
        const auto target = paintTarget(m_tool.setup().workspace, m_layer);
        if (!target) {
            m_preview = {m_layer, m_preview.grid};
            return;
        }
        const Point pointed = target->grid.cellAt(event.position);
        const Point cell = event.modifiers.shift ? m_tool.m_constraint(m_start, pointed) : pointed;
        m_cells = Rect::spanning(m_start, cell);
        m_preview = m_tool.between(*target, m_start, cell);
    }

    void end() override { m_tool.commit(m_preview); }

    Overlay overlay() const override {
        Overlay shown = m_preview.overlay();
        const RectF box = m_preview.grid.boundsOf(m_cells);
        shown.items.emplace_back(LabelOverlay{
            {box.right(), box.bottom()}, fmt::format("{} × {}", m_cells.width, m_cells.height)});
        return shown;
    }

private:
    const TwoPointTool& m_tool;
    LayerId m_layer;
    Point m_start;
    Rect m_cells;
    PaintPreview m_preview;
};

std::unique_ptr<Drag> TwoPointTool::begin(const PaintTarget& target, Point cell,
                                          Modifiers /*modifiers*/) {
    return std::make_unique<Stretch>(*this, target, cell);
}

PaintPreview TwoPointTool::hover(const PaintTarget& target, Point cell,
                                 Modifiers /*modifiers*/) const {
    return between(target, cell, cell);
}

PaintPreview TwoPointTool::between(const PaintTarget& target, Point from, Point to) const {
    return preview(target, m_shape(from, to), Rect::spanning(from, to).origin());
}

} // namespace tilestride
