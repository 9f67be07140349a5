#include "core/tools/objects/object_tool.h"

#include "core/tools/objects/entity_selection.h"

#include <fmt/core.h>

namespace tilestride {

std::unique_ptr<Drag> ObjectTool::press(const PointerEvent& event) {
    return event.button == PointerButton::Left && m_setup.workspace.currentLevel() ? begin(event)
                                                                                   : nullptr;
}

Overlay ObjectTool::overlay(const std::optional<PointerEvent>& pointer) const {
    Overlay shown = selectionOutlines(m_setup.workspace, pointer ? pointer->screenPixel : 1);
    if (m_setup.workspace.currentLevel()) {
        decorate(shown, pointer);
    }
    return shown;
}

bool ObjectTool::key(ToolKey key, Modifiers modifiers) {
    static const std::map<ToolKey, Vec2> directions{{ToolKey::Left, {-1, 0}},
                                                    {ToolKey::Right, {1, 0}},
                                                    {ToolKey::Up, {0, -1}},
                                                    {ToolKey::Down, {0, 1}}};
    Workspace& workspace = m_setup.workspace;
    if (workspace.selectedEntities->empty()) {
        return false;
    }
    if (key == ToolKey::Escape) {
        workspace.selectedEntities.set({});
    } else if (key == ToolKey::Backspace) {
        deleteSelectedEntities(workspace);
    } else if (directions.contains(key)) {
        const Size step = modifiers.shift ? workspace.currentLevel()->cellSize : Size{1, 1};
        nudgeSelectedEntities(workspace, directions.at(key) * toVec2(step));
    } else {
        return false;
    }
    return true;
}

LabelOverlay sizeLabel(Vec2 position, Vec2 size) {
    return {position, fmt::format("{:g} × {:g}", size.x, size.y)};
}

} // namespace tilestride
