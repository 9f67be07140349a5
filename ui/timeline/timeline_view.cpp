#include "ui/timeline/timeline_view.h"

#include "core/tools/timeline/timeline_gestures.h"
#include "ui/canvas/tool_input.h"
#include "ui/context/conversions.h"
#include "ui/context/listen.h"
#include "ui/render/image_cache.h"
#include "ui/timeline/timeline_painter.h"

#include <QPainter>
#include <QWheelEvent>

namespace tilestride::ui {

TimelineView::TimelineView(ClipEditor& editor, ImageCache& images)
    : m_editor(editor), m_images(images), m_tools(editor.workspace()) {
    setObjectName("timeline.view");
    setAccessibleName(tr("Frames"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 72);
    m_tools.add("frames",
                std::make_unique<TimelineTool>(editor, [this] { return timelineLayout(); }));
    setAccessibleDescription(translated(m_tools.hint()));
    new ToolInput(this, m_tools, [](QPointF at) { return fromQt(at); });

    const Workspace& workspace = editor.workspace();
    const auto repaintLater = [this] { update(); };
    connect(&images, &ImageCache::changed, this, repaintLater);
    listen(editor.selectedFrames.changed, this, repaintLater);
    listen(workspace.playhead.changed, this, [this] { revealPlayhead(); });
    listen(workspace.clip.changed, this, [this] {
        m_tools.cancelDrag();
        fitClip();
    });
    listen(workspace.document.changed, this, [this](const ChangeSet& changes) {
        if (changes.replaced || !changes.clips.empty() || !changes.sheets.empty()) {
            m_tools.isDragging() ? update() : makeRoomForClip();
        }
    });
    listen(m_tools.changed, this,
           [this] { setCursor(ToolInput::cursorFor(m_tools.overlay().cursor)); });
}

TimelineLayout TimelineView::timelineLayout() const {
    return {m_editor.clip(), m_scale, toVec2(fromQt(size()))};
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintTimeline(painter, m_editor, timelineLayout(), m_images, palette());
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    m_zoomedByUser ? setScale(m_scale) : fitClip();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    if (m_tools.isDragging()) {
        return;
    }
    const double turn = event->angleDelta().x() + event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        constexpr double zoomPerNotch = 1.25;
        m_zoomedByUser = true;
        setScale(
            m_scale.zoomed(std::pow(zoomPerNotch, turn / int{QWheelEvent::DefaultDeltasPerStep}),
                           event->position().x()));
    } else {
        setScale({m_scale.pixelsPerMillisecond, m_scale.scroll - turn / 2});
    }
}

void TimelineView::fitClip() {
    m_zoomedByUser = false;
    setScale(TimelineScale::fitting(m_editor.clip(), width()));
}

void TimelineView::makeRoomForClip() {
    TimelineScale scale = m_scale;
    if (!m_zoomedByUser) {
        const TimelineScale fitted = TimelineScale::fitting(m_editor.clip(), width());
        const bool overflows = scale.xOf(timelineLayout().length()) + scale.scroll > width();
        scale.pixelsPerMillisecond = (overflows ? fitted : scale).pixelsPerMillisecond;
    }
    setScale(scale);
}

void TimelineView::setScale(const TimelineScale& scale) {
    m_scale = scale;
    m_scale.scroll = std::clamp(scale.scroll, 0.0, timelineLayout().scrollRange());
    update();
}

void TimelineView::revealPlayhead() {
    const double x = m_scale.xOf(*m_editor.workspace().playhead);
    if (!m_tools.isDragging() && (x < 0 || x >= width())) {
        setScale({m_scale.pixelsPerMillisecond, m_scale.scroll + x - width() / 8.0});
    }
    update();
}

} // namespace tilestride::ui
