#pragma once

#include "core/anim/time.h"
#include "core/model/clip.h"

#include <cstdint>
#include <memory>

namespace tilestride {

/// A copy of a clip, laid out for playing. Make one for each clip; its own copies share it.
class PlayableClip {
public:
    explicit PlayableClip(Clip clip);

    const Clip& clip() const;

private:
    friend class ClipPlayer;
    struct Schedule;

    std::shared_ptr<const Schedule> m_schedule;
};

struct ClipEvent {
    std::string name;
    /// How many times a frame with this event began.
    std::int64_t count = 1;

    friend bool operator==(const ClipEvent&, const ClipEvent&) = default;
};

/// What happened during one advance.
struct ClipProgress {
    /// Each name once, in the order they first happened.
    std::vector<ClipEvent> events;
    /// True in the one advance that reaches the end.
    bool ended = false;
};

/// Plays a clip. However the time is sliced, it shows the same frames and counts the same events.
class ClipPlayer {
public:
    explicit ClipPlayer(PlayableClip clip);

    /// A negative time counts as none. The first advance reports the first frame's events, and
    /// none costs more than one cycle of the clip.
    ClipProgress advance(Time elapsed);
    void restart();

    double speed() const;
    /// 1 is the clip's own pace and 0 pauses. Rounded to a thousandth, and kept within 0 to 1000.
    void setSpeed(double speed);

    const Clip& clip() const { return m_clip.clip(); }
    bool hasEnded() const { return m_ended; }
    /// Nothing if the clip has no frames.
    std::optional<std::size_t> frameIndex() const;
    /// With its pivot, boxes and points; null if the clip has no frames.
    const Frame* frame() const;

private:
    Time takeClipTime(Time elapsed);
    void enterSteps(std::vector<ClipEvent>& events);

    PlayableClip m_clip;
    /// Zero only until the first step has been entered.
    Time m_leftInStep{};
    std::optional<Time> m_leftInClip;
    std::uint32_t m_nextStep = 0;
    /// In thousandths.
    std::int32_t m_speed = 1000;
    /// Remainder left by scaling time by the speed, in thousandths of a microsecond.
    std::int32_t m_carry = 0;
    bool m_ended = false;
};

} // namespace tilestride
