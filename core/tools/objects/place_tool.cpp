#include "core/tools/objects/place_tool.h"

#include "core/base/text.h"

namespace tilestride {

class PlaceTool::Carry final : public Drag {
public:
    Carry(const PlaceTool& tool, const PointerEvent& event) : m_tool(tool), m_pointer(event) {}

    void update(const PointerEvent& event) override { m_pointer = event; }

    void end() override {
        if (const auto placing = m_tool.placingAt(m_pointer.position)) {
            placing->commit(m_tool.setup().workspace, m_tool.m_subject.label);
        }
    }

    Overlay overlay() const override { return m_tool.overlay(m_pointer); }

private:
    const PlaceTool& m_tool;
    PointerEvent m_pointer;
};

const char* PlaceTool::hint() const {
    const auto placing = placingAt({});
    return placing ? m_subject.hint : placing.error();
}

std::unique_ptr<Drag> PlaceTool::begin(const PointerEvent& event) {
    // A double click would leave two instances, one hiding the other.
    return event.doubleClick ? nullptr : std::make_unique<Carry>(*this, event);
}

void PlaceTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const {
    if (!pointer) {
        return;
    }
    if (const auto placing = placingAt(pointer->position)) {
        overlay.items.emplace_back(placing->overlay());
    } else {
        overlay.cursor = CursorShape::Forbidden;
    }
}

tl::expected<Placing, const char*> PlaceTool::placingAt(Vec2 position) const {
    const Workspace& workspace = setup().workspace;
    auto placing = Placing::of(workspace, m_subject.prefab());
    if (!placing) {
        return tl::make_unexpected(translatable("Choose a level and a prefab to place in it."));
    }
    const Level& level = *workspace.currentLevel();
    bool isEditable = true;
    if (!m_subject.onlyOneWith.empty()) {
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
            const EntityView view(workspace.project(), entity);
            if (!placing->entity.id && view.has(m_subject.onlyOneWith)) {
                placing = {view.prefab() ? *view.prefab() : Prefab{}, entity, placed.layer->id,
                           placed.style.offset};
                isEditable = placed.style.visible && !placed.style.locked;
            }
        });
    }
    if (!isEditable) {
        return tl::make_unexpected(
            translatable("The level has one already, on a layer that is locked or hidden."));
    }
    const Grid grid{level.cellSize};
    placing->standIn(grid.boundsOf(grid.cellAt(position)));
    return *std::move(placing);
}

} // namespace tilestride
