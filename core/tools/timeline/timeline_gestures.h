#pragma once

#include "core/tools/timeline/clip_editor.h"
#include "core/tools/timeline/timeline_layout.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Scrubs on the ruler, selects on a frame, and retimes on a frame's end.
class TimelineTool : public Tool {
public:
    /// Positions are in the pixels of what `layout` gives at that moment.
    TimelineTool(ClipEditor& editor, std::function<TimelineLayout()> layout)
        : m_editor(editor), m_layout(std::move(layout)) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;

private:
    ClipEditor& m_editor;
    std::function<TimelineLayout()> m_layout;
};

} // namespace tilestride
