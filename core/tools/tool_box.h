#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Holds the tools, and routes the pointer to the current one or to its drag.
class ToolBox {
public:
    explicit ToolBox(Workspace& workspace);

    /// The first one added is current.
    void add(std::string name, std::unique_ptr<Tool> tool);
    /// Gives a tool up, so that one that wraps it can be added in its place. Null if unknown.
    std::unique_ptr<Tool> take(const std::string& name);

    void press(const PointerEvent& event);
    void move(const PointerEvent& event);
    void release(const PointerEvent& event);
    void leave();
    /// Escape cancels a drag. Says whether the key meant something.
    bool key(ToolKey key, Modifiers modifiers);
    void cancelDrag();

    bool isDragging() const { return m_drag != nullptr; }
    /// Empty while it is outside the canvas.
    const std::optional<PointerEvent>& pointer() const { return m_pointer; }
    Overlay overlay() const;
    const char* hint() const;

    Observable<std::string> current;
    /// The pointer moved, or the overlay or the hint may be different.
    Signal<> changed;

private:
    Tool* currentTool() const;
    void resetTools();

    std::map<std::string, std::unique_ptr<Tool>> m_tools;
    /// Shared with the call in progress, because its own edit can lead to its being cancelled.
    std::shared_ptr<Drag> m_drag;
    PointerButton m_dragButton = PointerButton::Left;
    std::optional<PointerEvent> m_pointer;
    Connections m_connections;
};

} // namespace tilestride
