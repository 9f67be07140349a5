#pragma once

#include "ui/context/editor_context.h"
#include "ui/timeline/clip_transport.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QToolBar;

namespace tilestride::ui {

class TimelineView;

/// The current clip: its bar, its preview and its frames.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(EditorContext& context);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QToolBar* makeBar();
    void showDuration();
    void showPosition();
    void shareThePlayhead();

    EditorContext& m_context;
    ClipEditor m_editor;
    ClipTransport m_transport;
    TimelineView* m_view;
    QSpinBox* m_duration;
    QLabel* m_position;
    bool m_durationTyped = false;
    bool m_levelFollows = false;
};

} // namespace tilestride::ui
