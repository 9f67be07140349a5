#include "core/tools/objects/create/box_tool.h"

#include "core/edit/ops/board_ops.h"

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
            reach = squared(reach);
        }
        m_stretched = m_placing;
        if (const Grid& grid = snapping.grid; byCells) {
            m_stretched.stretchOver(grid, grid.cellAt(start), grid.cellAt(start + reach));
        } else {
            m_stretched.stretchOver({start, snapping.nearest(start + reach)});
        }
    }

    void end() override { m_stretched.commit(m_setup.workspace, m_label); }

    Overlay overlay() const override {
        const PlacedEntity placed = m_stretched.placed();
        const RectF box = placed.placement().box;
        Points corners = cornersOf(box);
        for (Vec2& corner : corners) {
            corner = placed.transform().map(corner);
        }
        return {{m_stretched.overlay(m_setup.workspace.project()), PathOverlay{corners},
                 sizeLabel(corners[2], box.size())},
                CursorShape::Cross};
    }

private:
    /// Equally far along both sides of the shape.
    Vec2 squared(Vec2 reach) const {
        const Transform slant =
            m_placing.placed().isProjected()
                ? Transform{m_placing.projection.xAxis, m_placing.projection.yAxis, {}}
                : Transform{};
        const Vec2 own = slant.inverted().value_or(Transform{}).map(reach);
        const double side = std::max(std::abs(own.x), std::abs(own.y));
        return slant.map({std::copysign(side, own.x), std::copysign(side, own.y)});
    }

    ObjectTool::Setup m_setup;
    Placing m_placing;
    const char* m_label;
    Vec2 m_start;
    Placing m_stretched;
    bool m_isClick = true;
};

} // namespace

const char* BoxTool::hint() const {
    const char* refusal = obstacle();
    return refusal ? refusal : m_job.hint;
}

const char* BoxTool::obstacle() const {
    const Level* level = setup().workspace.currentLevel();
    const auto placing = level ? m_job.make() : std::nullopt;
    return placing ? obstacleToPlacing(*level, placing->placed().view) : nullptr;
}

std::unique_ptr<Drag> BoxTool::begin(const PointerEvent& event) {
    auto placing = m_job.make();
    if (!placing || event.doubleClick || obstacle()) {
        return nullptr;
    }
    return std::make_unique<BoxDrag>(setup(), *std::move(placing), m_job.label, event);
}

void BoxTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const {
    if (obstacle()) {
        overlay.cursor = CursorShape::Forbidden;
        return;
    }
    overlay.cursor = CursorShape::Cross;
    if (pointer && setup().snapping(pointer->modifiers).toGrid) {
        const Grid grid = setup().snapping(pointer->modifiers).grid;
        overlay.items.emplace_back(
            RegionOverlay{grid, Region::fromCells({grid.cellAt(pointer->position)})});
    }
}

} // namespace tilestride
