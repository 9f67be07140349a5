#pragma once

#include "core/tools/timeline/clip_editor.h"
#include "core/tools/timeline/timeline_layout.h"
#include "core/tools/tool.h"

namespace tilestride {

/// The line that shows where frames would go.
OverlayItem insertionMark(const TimelineLayout& layout, std::size_t gap);

/// Scrubs and sets the loop range on the ruler, selects and moves frames, and retimes their ends.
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
