#include "core/tools/tool_box.h"

namespace tilestride {

ToolBox::ToolBox(Workspace& workspace) {
    const auto reset = [this] { resetTools(); };
    const auto refresh = [this] { changed.notify(); };
    m_connections = {
        current.changed.connect(reset),
        workspace.level.changed.connect(reset),
        workspace.document.changed.connect([this](const ChangeSet& changes) {
            changes.replaced ? resetTools() : changed.notify();
        }),
        workspace.layer.changed.connect(refresh),
        workspace.motionTime.changed.connect(refresh),
        workspace.stamp.changed.connect(refresh),
        workspace.prefab.changed.connect(refresh),
        workspace.selectedCells.changed.connect(refresh),
        workspace.selectedEntities.changed.connect(refresh),
    };
}

void ToolBox::add(std::string name, std::unique_ptr<Tool> tool) {
    m_tools[name] = std::move(tool);
    if (current->empty()) {
        current.set(std::move(name));
    }
}

void ToolBox::remove(const std::string& name) {
    cancelDrag();
    m_tools.erase(name);
}

std::shared_ptr<const Ink> ToolBox::offeredInk(std::string_view tool, Modifiers modifiers) const {
    for (const InkOffer& offer : m_offers) {
        if (auto ink = offer(tool, modifiers)) {
            return ink;
        }
    }
    return nullptr;
}

void ToolBox::press(const PointerEvent& event) {
    m_pointer = event;
    if (m_drag) {
        // The other button is how one lets go of a drag without the keyboard.
        cancelDrag();
    } else if (Tool* tool = currentTool()) {
        m_drag = tool->press(event);
        m_dragButton = event.button;
    }
    changed.notify();
}

void ToolBox::move(const PointerEvent& event) {
    m_pointer = event;
    if (const auto drag = m_drag) {
        m_pointer->button = m_dragButton;
        drag->update(*m_pointer);
    }
    changed.notify();
}

void ToolBox::release(const PointerEvent& event) {
    if (m_drag && event.button == m_dragButton) {
        move(event);
        if (const auto drag = std::exchange(m_drag, nullptr)) {
            drag->end();
        }
        changed.notify();
    }
}

void ToolBox::leave() {
    m_pointer.reset();
    changed.notify();
}

bool ToolBox::key(ToolKey key, Modifiers modifiers) {
    if (m_drag) {
        if (key == ToolKey::Escape) {
            cancelDrag();
        }
        return true;
    }
    const bool used = currentTool() && currentTool()->key(key, modifiers);
    changed.notify();
    return used;
}

void ToolBox::cancelDrag() {
    // Out of the member first: rolling back makes listeners ask for the overlay.
    std::exchange(m_drag, nullptr).reset();
    changed.notify();
}

Overlay ToolBox::overlay() const {
    if (m_drag) {
        return m_drag->overlay();
    }
    return currentTool() ? currentTool()->overlay(m_pointer) : Overlay{};
}

const char* ToolBox::hint() const {
    return currentTool() ? currentTool()->hint() : "";
}

Tool* ToolBox::currentTool() const {
    const auto found = m_tools.find(*current);
    return found != m_tools.end() ? found->second.get() : nullptr;
}

void ToolBox::resetTools() {
    for (const auto& [name, tool] : m_tools) {
        tool->reset();
    }
    cancelDrag();
}

} // namespace tilestride
