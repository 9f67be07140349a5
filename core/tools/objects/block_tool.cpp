#include "core/tools/objects/block_tool.h"

#include "core/base/text.h"
#include "core/model/built_in_prefabs.h"
#include "core/tools/objects/placing.h"

namespace tilestride {

namespace {

class BlockDrag final : public Drag {
public:
    BlockDrag(ObjectTool::Setup setup, const PointerEvent& event)
        : m_setup(std::move(setup)), m_start(event.position) {
        update(event);
    }

    void update(const PointerEvent& event) override {
        m_isClick = m_isClick && !hasLeft(m_start, event);
        const Snapping snapping = m_setup.snapping(event.modifiers);
        if (m_isClick || snapping.toGrid) {
            const Grid& grid = snapping.grid;
            m_box = grid.boundsOf(Rect::spanning(
                grid.cellAt(m_start), grid.cellAt(m_isClick ? m_start : event.position)));
        } else {
            const RectF box = RectF::spanning(wholePixels(m_start), wholePixels(event.position));
            m_box = {box.x, box.y, std::max(box.width, 1.0), std::max(box.height, 1.0)};
        }
    }

    void end() override { block().commit(m_setup.workspace, translatable("Add Block")); }

    Overlay overlay() const override {
        return {{block().overlay(), PathOverlay{cornersOf(m_box)},
                 sizeLabel({m_box.right(), m_box.bottom()}, m_box.size())},
                CursorShape::Cross};
    }

private:
    Placing block() const {
        Placing placing = Placing::of(m_setup.workspace, builtin::block).value();
        placing.stretchOver(m_box);
        return placing;
    }

    ObjectTool::Setup m_setup;
    Vec2 m_start;
    RectF m_box;
    bool m_isClick = true;
};

} // namespace

const char* BlockTool::hint() const {
    return setup().options->snapToGrid
               ? translatable("Drag out a solid block. Hold Ctrl to leave the grid.")
               : translatable("Drag out a solid block. Hold Ctrl to snap to the grid.");
}

std::unique_ptr<Drag> BlockTool::begin(const PointerEvent& event) {
    return event.doubleClick ? nullptr : std::make_unique<BlockDrag>(setup(), event);
}

void BlockTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const {
    overlay.cursor = CursorShape::Cross;
    if (pointer && setup().snapping(pointer->modifiers).toGrid) {
        const Grid grid = setup().snapping(pointer->modifiers).grid;
        overlay.items.emplace_back(
            RegionOverlay{grid, Region::fromCells({grid.cellAt(pointer->position)})});
    }
}

} // namespace tilestride
