#include "core/tools/objects/create/box_tool.h"

namespace tilestride {

namespace {

class BoxDrag final : public Drag {
public:
    BoxDrag(ObjectTool::Setup setup, Placing placing, const char* label, const PointerEvent& event)
        : m_setup(std::move(setup)),
          m_placing(std::move(placing)),
          m_label(label),
          m_start(event.position) {
        update(event);
    }

    void update(const PointerEvent& event) override {
        m_isClick = m_isClick && !hasLeft(m_start, event);
        const Snapping snapping = m_setup.snapping(event.modifiers);
        const bool byCells = m_isClick || snapping.toGrid;
        const Vec2 start = byCells ? m_start : snapping.nearest(m_start);
        Vec2 reach = m_isClick ? Vec2{} : event.position - start;
        if (event.modifiers.shift) {
            const double side = std::max(std::abs(reach.x), std::abs(reach.y));
            reach = {std::copysign(side, reach.x), std::copysign(side, reach.y)};
        }
        if (byCells) {
            const Grid& grid = snapping.grid;
            m_box = grid.boundsOf(Rect::spanning(grid.cellAt(start), grid.cellAt(start + reach)));
        } else {
            const RectF box = RectF::spanning(start, snapping.nearest(start + reach));
            m_box = {box.x, box.y, std::max(box.width, 1.0), std::max(box.height, 1.0)};
        }
    }

    void end() override { stretched().commit(m_setup.workspace, m_label); }

    Overlay overlay() const override {
        return {{stretched().overlay(m_setup.workspace.project()), PathOverlay{cornersOf(m_box)},
                 sizeLabel({m_box.right(), m_box.bottom()}, m_box.size())},
                CursorShape::Cross};
    }

private:
    Placing stretched() const {
        Placing placing = m_placing;
        placing.stretchOver(m_box);
        return placing;
    }

    ObjectTool::Setup m_setup;
    Placing m_placing;
    const char* m_label;
    Vec2 m_start;
    RectF m_box;
    bool m_isClick = true;
};

} // namespace

std::unique_ptr<Drag> BoxTool::begin(const PointerEvent& event) {
    auto placing = m_job.make();
    if (!placing || event.doubleClick) {
        return nullptr;
    }
    return std::make_unique<BoxDrag>(setup(), *std::move(placing), m_job.label, event);
}

void BoxTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const {
    overlay.cursor = CursorShape::Cross;
    if (pointer && setup().snapping(pointer->modifiers).toGrid) {
        const Grid grid = setup().snapping(pointer->modifiers).grid;
        overlay.items.emplace_back(
            RegionOverlay{grid, Region::fromCells({grid.cellAt(pointer->position)})});
    }
}

} // namespace tilestride
