#pragma once

#include "core/tools/frame/mark_editor.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Selects, moves and resizes a frame's marks, and draws a new hit box where there is none.
/// Positions are in pixels from the frame's top-left corner.
class MarkTool : public Tool {
public:
    explicit MarkTool(MarkEditor& editor) : m_editor(editor) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;

private:
    MarkEditor& m_editor;
};

} // namespace tilestride
