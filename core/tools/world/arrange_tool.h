#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Chooses, moves and opens levels in the world overview. Positions are in the world's pixels.
class ArrangeTool : public Tool {
public:
    /// `open` is to show the current level.
    ArrangeTool(Workspace& workspace, std::function<void()> open);

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;
    void reset() override { m_passingTab = {}; }

private:
    const Level* levelAt(Vec2 position) const;
    void choose(LevelId id);
    void open();

    Workspace& m_workspace;
    std::function<void()> m_open;
    /// A preview tab: opened by selecting a level here, and closed when another is selected.
    LevelId m_passingTab;
};

} // namespace tilestride
