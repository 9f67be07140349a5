#include "core/tools/objects/create/place_tool.h"

#include "core/edit/ops/board_ops.h"
#include "core/edit/ops/prefab_ops.h"

namespace tilestride {

class PlaceTool::Carry final : public Drag {
public:
    Carry(const PlaceTool& tool, const PointerEvent& event)
        : m_tool(tool), m_start(event.position), m_pointer(event) {}

    void update(const PointerEvent& event) override { m_pointer = event; }

    void end() override {
        if (const auto carried = placing()) {
            carried->commit(m_tool.setup().workspace, m_tool.m_job.label);
        }
    }

    Overlay overlay() const override {
        const auto carried = placing();
        return carried ? Overlay{{carried->overlay(m_tool.setup().workspace.project())}}
                       : Overlay{.cursor = CursorShape::Forbidden};
    }

private:
    tl::expected<Placing, const char*> placing() const {
        auto carried = m_tool.placingAt(m_pointer);
        const Grid grid = m_tool.setup().snapping({}).grid;
        const Point first = grid.cellAt(m_start);
        const Point last = grid.cellAt(m_pointer.position);
        if (carried && first != last && hasLeft(m_start, m_pointer) && carried->prefab.id &&
            isResizable(carried->prefab)) {
            if (carried->placed().view.has(component::oneWay) && grid.lattice.isOrthogonal()) {
                const RectF box = grid.boundsOf(Rect::spanning(first, last));
                carried->stretchOver(cornersOf(
                    {box.x, grid.boundsOf(first).y, box.width, carried->placed().bounds().height}));
            } else {
                carried->stretchOver(grid, first, last);
            }
        }
        return carried;
    }

    const PlaceTool& m_tool;
    Vec2 m_start;
    PointerEvent m_pointer;
};

const char* PlaceTool::hint() const {
    const auto placing = placingAt({});
    return placing ? m_job.hint : placing.error();
}

std::unique_ptr<Drag> PlaceTool::begin(const PointerEvent& event) {
    // A double click would leave two instances, one hiding the other.
    return event.doubleClick ? nullptr : std::make_unique<Carry>(*this, event);
}

void PlaceTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const {
    if (!pointer) {
        return;
    }
    if (const auto placing = placingAt(*pointer)) {
        overlay.items.push_back(placing->overlay(setup().workspace.project()));
    } else {
        overlay.cursor = CursorShape::Forbidden;
    }
}

tl::expected<Placing, const char*> PlaceTool::placingAt(const PointerEvent& pointer) const {
    const Workspace& workspace = setup().workspace;
    const Level* level = workspace.currentLevel();
    auto placing = level ? m_job.make() : std::nullopt;
    if (!placing) {
        return tl::make_unexpected(m_job.lack);
    }
    if (const char* obstacle = obstacleToPlacing(*level, placing->placed().view)) {
        return tl::make_unexpected(obstacle);
    }
    bool isEditable = true;
    // Once a level has as many as it may, the last of them is moved instead.
    const bool isPlayer = placing->placed().view.has(component::player);
    const Prefab* prefab = workspace.project().prefabs.find(placing->entity.prefab);
    if (int room = isPlayer ? 1 : prefab ? prefab->mostPerLevel : 0; room > 0) {
        forEachEntity(*level, [&](const Entity& entity, const PlacedLayer& placed) {
            const EntityView view(workspace.project(), entity);
            if ((isPlayer ? view.has(component::player) : view.prefab() == prefab) && --room == 0) {
                placing = {view.prefab() ? *view.prefab() : Prefab{},
                           entity,
                           placed.layer->id,
                           placed.style.offset,
                           {},
                           placed.grid.projection()};
                isEditable = placed.style.visible && !placed.style.locked;
            }
        });
    }
    if (!isEditable) {
        return tl::make_unexpected(
            translatable("The level has one already, on a layer that is locked or hidden."));
    }
    const Snapping snapping = setup().snapping(pointer.modifiers);
    const RectF bounds = placing->placed().bounds();
    if (m_aim == Aim::Cell ? !pointer.modifiers.control : snapping.toGrid && !bounds.empty()) {
        placing->settleIn(snapping.grid, pointer.position);
    } else {
        const Vec2 corner = pointer.position - bounds.size() / 2;
        placing->entity.position =
            placing->entity.position - bounds.origin() +
            (m_aim == Aim::Cell ? snapping.nearestOffGrid(corner) : snapping.nearest(corner));
    }
    return *std::move(placing);
}

} // namespace tilestride
