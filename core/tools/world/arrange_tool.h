#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Selects, moves, makes and opens levels in the world overview. Positions are in the world's
/// pixels.
class ArrangeTool : public Tool {
public:
    /// `open` is to show the current level.
    ArrangeTool(Workspace& workspace, std::function<void()> open);

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;

private:
    const Level* levelAt(Vec2 position) const;
    void open();

    Workspace& m_workspace;
    std::function<void()> m_open;
};

} // namespace tilestride
