#pragma once

#include "core/tools/timeline/clip_editor.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace tilestride::ui {

/// Moves the playhead by the clock.
class ClipTransport : public QObject {
    Q_OBJECT

public:
    explicit ClipTransport(ClipEditor& editor);

    bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    /// 1 is the clip's own speed.
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void playingChanged();

private:
    ClipEditor& m_editor;
    double m_speed = 1;
    QTimer m_timer;
    QElapsedTimer m_clock;
    /// The clock reading when the playhead was last advanced.
    Time m_played{};
};

} // namespace tilestride::ui
