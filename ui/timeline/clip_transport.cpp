#include "ui/timeline/clip_transport.h"

namespace tilestride::ui {

ClipTransport::ClipTransport(ClipEditor& editor) {
    m_timer.setInterval(std::chrono::milliseconds(16));
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this, &editor] {
        const Time now = std::chrono::milliseconds(m_clock.elapsed());
        editor.advance(now - std::exchange(m_played, now));
    });
}

void ClipTransport::setPlaying(bool playing) {
    if (playing != isPlaying()) {
        m_clock.start();
        m_played = {};
        playing ? m_timer.start() : m_timer.stop();
        emit playingChanged();
    }
}

} // namespace tilestride::ui
