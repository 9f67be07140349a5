#pragma once

#include "core/tools/timeline/clip_editor.h"
#include "core/tools/timeline/timeline_layout.h"
#include "core/tools/tool_box.h"

#include <QWidget>

namespace tilestride::ui {

class ImageCache;

/// The ruler and the frames of the current clip. It scrolls and zooms, and hands the pointer on.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView(ClipEditor& editor, ImageCache& images);

    TimelineLayout timelineLayout() const;

    QSize sizeHint() const override { return {600, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fitClip();
    void makeRoomForClip();
    void setScale(const TimelineScale& scale);
    void revealPlayhead();

    ClipEditor& m_editor;
    ImageCache& m_images;
    ToolBox m_tools;
    TimelineScale m_scale;
    bool m_zoomedByUser = false;
};

} // namespace tilestride::ui
