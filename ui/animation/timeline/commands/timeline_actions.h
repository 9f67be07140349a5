#pragma once

#include "core/tools/frame/mark_editor.h"
#include "ui/animation/timeline/clip_transport.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class ClipPreview;
class TimelineView;

/// What the timeline's commands work on. All of it lives as long as the panel.
struct TimelineParts {
    EditorContext& context;
    ClipEditor& editor;
    MarkEditor& marks;
    ClipTransport& transport;
    TimelineView* view;
    ClipPreview* preview;
};

/// Making, naming, deleting and assigning clips.
void addClipActions(const TimelineParts& parts);
/// Adding, ordering and timing frames, and the Edit menu's commands for them.
void addFrameActions(const TimelineParts& parts);
/// Hit boxes, points and events.
void addMarkActions(const TimelineParts& parts);
/// Playing and stepping. Their keys work while the frames have the focus, which they give them.
void addTransportActions(const TimelineParts& parts);
/// Loop range, onion skin and zoom.
void addTimelineViewActions(const TimelineParts& parts);

} // namespace tilestride::ui
