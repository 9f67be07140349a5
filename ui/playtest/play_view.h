#pragma once

#include "core/play/tick_clock.h"
#include "core/scene/play_session.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

namespace tilestride::ui {

class ImageCache;

/// Shows a play session, and gives it the keys and the time.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(ImageCache& images);

    void play(PlaySession session);
    void stop();
    /// Null unless it is playing.
    const PlaySession* session() const { return m_session ? &*m_session : nullptr; }
    /// Where a pixel of the level is in this widget, while it is playing.
    QPointF toWidget(Vec2 pixel) const;

    /// With the clock off, time passes only through `advance`.
    void setClockRunning(bool running);
    void advance(Time elapsed);

signals:
    void leaveRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void updateTimer();
    Shot shot() const;
    QTransform levelToWidget(const Shot& shot) const;

    ImageCache& m_images;
    std::optional<PlaySession> m_session;
    HeldKeys m_keys;
    TickClock m_ticks;
    bool m_clockRunning = true;
    QBasicTimer m_timer;
    QElapsedTimer m_clock;
    /// What `m_clock` showed when time was last passed on.
    Time m_clockRead{};
};

} // namespace tilestride::ui
