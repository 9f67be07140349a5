#include "ui/animation/timeline/clip_transport.h"

namespace tilestride::ui {

ClipTransport::ClipTransport(ClipEditor& editor) : m_editor(editor) {
    m_timer.setInterval(std::chrono::milliseconds(16));
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const Time now = std::chrono::milliseconds(m_clock.elapsed());
        const auto elapsed = (now - std::exchange(m_played, now)) * m_speed;
        setPlaying(m_editor.advance(std::chrono::round<Time>(elapsed)));
    });
}

void ClipTransport::setPlaying(bool playing) {
    if (playing != isPlaying()) {
        if (playing) {
            m_editor.prepareToPlay();
        }
        m_clock.start();
        m_played = {};
        playing ? m_timer.start() : m_timer.stop();
        emit playingChanged();
    }
}

} // namespace tilestride::ui
