#pragma once

#include "core/edit/ops/frame_mark_ops.h"
#include "core/tools/timeline/clip_editor.h"

namespace tilestride {

/// Work on the pivot, boxes, points and events of the frame that is shown. If that frame is among
/// the selected ones, each change is made to all of them.
class MarkEditor {
public:
    explicit MarkEditor(ClipEditor& clips) : m_clips(clips) {}

    ClipEditor& clips() const { return m_clips; }
    /// Null if there is none. It holds until the next edit.
    const Frame* frame() const;
    Size frameSize() const;
    std::vector<PlacedFrameMark> marks() const;
    /// Nothing if the frame lacks the selected mark.
    std::optional<PlacedFrameMark> selectedMark() const;
    /// An edit that applies `change` to the selected frames, or to the shown one if not selected.
    Edit onFrames(std::function<void(Frame&)> change) const;

    /// In the middle of the frame, and selected.
    void add(FrameMarkKind kind);
    /// A mark whose name the frame does not use yet.
    FrameMark unusedMark(FrameMarkKind kind) const;
    void nudgeSelected(Vec2 by);
    void renameSelected(std::string_view name);
    void removeSelected();
    /// From names with commas between.
    void setEvents(std::string_view names);

    Observable<std::optional<FrameMark>> selected;

private:
    void edit(const char* label, std::function<void(Frame&)> change);

    ClipEditor& m_clips;
};

} // namespace tilestride
