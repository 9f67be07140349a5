#include "core/tools/timeline/timeline_gestures.h"

#include "core/base/text.h"

namespace tilestride {
namespace {

class ScrubDrag : public Drag {
public:
    ScrubDrag(ClipEditor& editor, const TimelineScale& scale) : m_editor(editor), m_scale(scale) {}

    void update(const PointerEvent& event) override {
        m_editor.seek(m_scale.timeAt(event.position.x));
    }
    void end() override {}

private:
    ClipEditor& m_editor;
    TimelineScale m_scale;
};

class SelectFramesDrag : public Drag {
public:
    SelectFramesDrag(ClipEditor& editor, TimelineLayout layout, std::size_t anchor, FrameSet kept)
        : m_editor(editor),
          m_layout(std::move(layout)),
          m_anchor(anchor),
          m_kept(std::move(kept)) {}

    void update(const PointerEvent& event) override {
        const std::size_t frame = m_layout.frameNear(event.position.x);
        m_editor.goToFrame(frame);
        m_editor.selectRange(m_anchor, frame, m_kept);
    }
    void end() override {}

private:
    ClipEditor& m_editor;
    TimelineLayout m_layout;
    std::size_t m_anchor;
    FrameSet m_kept;
};

class RetimeDrag : public Drag {
public:
    RetimeDrag(ClipEditor& editor, const TimelineScale& scale, std::size_t frame, double startX)
        : m_transaction(editor.workspace().document.begin(translatable("Set Frame Duration"))),
          m_clip(editor.clip().id),
          m_frame(frame),
          m_scale(scale),
          m_startX(startX),
          m_startDuration(editor.clip().frames[frame].milliseconds) {}

    void update(const PointerEvent& event) override {
        m_transaction.replace([&](Project& draft) {
            Clip* clip = draft.clips.edit(m_clip);
            if (clip && event.position.x != m_startX) {
                setFrameDurations(*clip, {m_frame}, durationAt(event));
            }
        });
    }
    void end() override { m_transaction.commit(); }
    Overlay overlay() const override { return {.cursor = CursorShape::ResizeHorizontal}; }

private:
    int durationAt(const PointerEvent& event) const {
        constexpr double snapPixels = 4;
        const auto step = static_cast<double>(
            event.modifiers.control ? 1 : m_scale.roundStep(snapPixels).count());
        const double wanted =
            m_startDuration + (event.position.x - m_startX) / m_scale.pixelsPerMillisecond;
        return floorToInt(std::max(1.0, std::round(wanted / step)) * step);
    }

    Transaction m_transaction;
    ClipId m_clip;
    std::size_t m_frame;
    TimelineScale m_scale;
    double m_startX;
    int m_startDuration;
};

std::unique_ptr<Drag> pressFrame(ClipEditor& editor, const TimelineLayout& layout,
                                 std::size_t frame, Modifiers modifiers) {
    FrameSet selected = *editor.selectedFrames;
    if (modifiers.control && selected.erase(frame) > 0) {
        editor.selectedFrames.set(std::move(selected));
        return nullptr;
    }
    std::size_t anchor = frame;
    if (modifiers.shift && !selected.empty()) {
        anchor = frame < *selected.begin() ? *selected.rbegin() : *selected.begin();
    }
    return std::make_unique<SelectFramesDrag>(editor, layout, anchor,
                                              modifiers.control ? selected : FrameSet{});
}

} // namespace

std::unique_ptr<Drag> TimelineTool::press(const PointerEvent& event) {
    if (event.button != PointerButton::Left) {
        return nullptr;
    }
    const TimelineLayout layout = m_layout();
    const TimelineHit hit = layout.hit(event.position);
    std::unique_ptr<Drag> drag;
    switch (hit.part) {
    case TimelinePart::Nothing:
        m_editor.selectedFrames.set({});
        break;
    case TimelinePart::Ruler:
        m_editor.selectedFrames.set({});
        drag = std::make_unique<ScrubDrag>(m_editor, layout.scale());
        break;
    case TimelinePart::Frame:
        drag = pressFrame(m_editor, layout, hit.frame, event.modifiers);
        break;
    case TimelinePart::FrameEnd:
        m_editor.goToFrame(hit.frame);
        drag = std::make_unique<RetimeDrag>(m_editor, layout.scale(), hit.frame, event.position.x);
        break;
    }
    if (drag) {
        drag->update(event);
    }
    return drag;
}

Overlay TimelineTool::overlay(const std::optional<PointerEvent>& pointer) const {
    const bool onEnd = pointer && m_layout().hit(pointer->position).part == TimelinePart::FrameEnd;
    return {.cursor = onEnd ? CursorShape::ResizeHorizontal : CursorShape::Arrow};
}

const char* TimelineTool::hint() const {
    return translatable("Drag on the ruler to scrub, or drag a frame's right edge to retime it.");
}

} // namespace tilestride
