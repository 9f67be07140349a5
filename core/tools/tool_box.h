#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

class Ink;

/// Holds the tools, and routes the pointer to the current one or to its drag.
class ToolBox {
public:
    explicit ToolBox(Workspace& workspace);

    /// The first one added is current.
    void add(std::string name, std::unique_ptr<Tool> tool);
    void remove(const std::string& name);

    /// Gives the ink that a paint tool is to use now in place of its own, or null.
    using InkOffer = std::function<std::shared_ptr<const Ink>(std::string_view tool, Modifiers)>;
    /// Later offers are asked first.
    void offerInk(InkOffer offer) { m_offers.insert(m_offers.begin(), std::move(offer)); }
    std::shared_ptr<const Ink> offeredInk(std::string_view tool, Modifiers modifiers) const;

    void press(const PointerEvent& event);
    void move(const PointerEvent& event);
    void release(const PointerEvent& event);
    void leave();
    /// Escape cancels a drag. Returns whether the key was handled.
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
    std::vector<InkOffer> m_offers;
    /// Shared with the call in progress, because its own edit can lead to its being cancelled.
    std::shared_ptr<Drag> m_drag;
    PointerButton m_dragButton = PointerButton::Left;
    std::optional<PointerEvent> m_pointer;
    Connections m_connections;
};

} // namespace tilestride
