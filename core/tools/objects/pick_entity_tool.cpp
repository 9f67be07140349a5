#include "core/tools/objects/pick_entity_tool.h"

#include "core/base/text.h"
#include "core/tools/objects/entity_picking.h"

namespace tilestride {
namespace {

std::optional<PlacedEntity> entityUnder(const Workspace& workspace, const PointerEvent& event,
                                        EntityIndex& index) {
    const Level* level = workspace.currentLevel();
    return level ? entityAt(workspace.project(), *level, event.position, event.screenPixel,
                            *workspace.motionTime, &index)
                 : std::nullopt;
}

} // namespace

std::unique_ptr<Drag> PickEntityTool::press(const PointerEvent& event) {
    if (event.button != PointerButton::Left) {
        m_answer(std::nullopt);
    } else if (const auto entity = entityUnder(m_workspace, event, m_index)) {
        m_answer(entity->id());
    }
    return nullptr;
}

Overlay PickEntityTool::overlay(const std::optional<PointerEvent>& pointer) const {
    Overlay overlay{.cursor = CursorShape::Cross};
    if (const auto entity = pointer ? entityUnder(m_workspace, *pointer, m_index) : std::nullopt) {
        overlay.items.emplace_back(entity->outline(pointer->screenPixel));
    }
    return overlay;
}

const char* PickEntityTool::hint() const {
    return translatable("Click the entity to refer to. Esc cancels.");
}

bool PickEntityTool::key(ToolKey key, Modifiers /*modifiers*/) {
    if (key == ToolKey::Escape) {
        m_answer(std::nullopt);
    }
    return key == ToolKey::Escape;
}

} // namespace tilestride
