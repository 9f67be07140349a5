#include "core/anim/clip_player.h"

#include "core/anim/clip_timing.h"

namespace tilestride {
namespace {

constexpr int speedParts = 1000;
constexpr double fastestSpeed = 1000;
/// At the fastest speed, this much still fits in a `Time`.
constexpr Time longestAdvance = std::chrono::years(200);

void countEvent(std::vector<ClipEvent>& events, const std::string& name, std::int64_t count) {
    const auto known = std::ranges::find(events, name, &ClipEvent::name);
    if (known == events.end()) {
        events.push_back({name, count});
    } else {
        known->count += count;
    }
}

} // namespace

struct PlayableClip::Schedule {
    struct Step {
        std::size_t frame = 0;
        Time length{};
    };

    std::vector<Step> steps;
    Time cycle{};
    std::optional<Time> total;
    bool hasEvents = false;
    Clip clip;
};

PlayableClip::PlayableClip(Clip clip) {
    Schedule schedule{.cycle = cycleLength(clip), .total = totalLength(clip)};
    for (const std::size_t index : playOrder(clip)) {
        const Frame& frame = clip.frames[index];
        schedule.steps.push_back({index, std::chrono::milliseconds(frame.milliseconds)});
        schedule.hasEvents = schedule.hasEvents || !frame.events.empty();
    }
    schedule.clip = std::move(clip);
    m_schedule = std::make_shared<const Schedule>(std::move(schedule));
}

const Clip& PlayableClip::clip() const {
    return m_schedule->clip;
}

ClipPlayer::ClipPlayer(PlayableClip clip) : m_clip(std::move(clip)) {
    restart();
}

void ClipPlayer::restart() {
    m_leftInStep = {};
    m_leftInClip = m_clip.m_schedule->total;
    m_nextStep = 0;
    m_carry = 0;
    m_ended = false;
}

double ClipPlayer::speed() const {
    return static_cast<double>(m_speed) / speedParts;
}

void ClipPlayer::setSpeed(double speed) {
    const double allowed = speed > 0 ? std::min(speed, fastestSpeed) : 0;
    m_speed = static_cast<std::int32_t>(std::lround(allowed * speedParts));
}

ClipProgress ClipPlayer::advance(Time elapsed) {
    ClipProgress progress;
    if (m_ended) {
        return progress;
    }
    Time passed = takeClipTime(elapsed);
    if (m_leftInClip) {
        m_ended = progress.ended = passed >= *m_leftInClip;
        // Stopping just short of the end keeps the frame that would follow from beginning.
        passed = m_ended ? *m_leftInClip - Time{1} : passed;
        *m_leftInClip -= passed;
    }
    if (!m_clip.m_schedule->steps.empty()) {
        m_leftInStep -= passed;
        if (m_leftInStep <= Time{}) {
            enterSteps(progress.events);
        }
    }
    return progress;
}

Time ClipPlayer::takeClipTime(Time elapsed) {
    const std::int64_t given = std::clamp(elapsed, Time{}, longestAdvance).count();
    if (m_speed == speedParts) {
        return Time{given};
    }
    const std::int64_t parts = given % speedParts * m_speed + m_carry;
    m_carry = static_cast<std::int32_t>(parts % speedParts);
    return Time{given / speedParts * m_speed + parts / speedParts};
}

void ClipPlayer::enterSteps(std::vector<ClipEvent>& events) {
    const PlayableClip::Schedule& schedule = *m_clip.m_schedule;
    const auto enter = [&](std::int64_t times) {
        const auto& step = schedule.steps[m_nextStep];
        if (schedule.hasEvents) {
            for (const std::string& name : schedule.clip.frames[step.frame].events) {
                countEvent(events, name, times);
            }
        }
        m_leftInStep += times * step.length;
        m_nextStep = m_nextStep + 1 == schedule.steps.size() ? 0 : m_nextStep + 1;
    };
    if (-m_leftInStep >= schedule.cycle) {
        const std::int64_t wholeCycles = -m_leftInStep / schedule.cycle;
        for (std::size_t i = 0; i < schedule.steps.size(); ++i) {
            enter(wholeCycles);
        }
    }
    while (m_leftInStep <= Time{}) {
        enter(1);
    }
}

std::optional<std::size_t> ClipPlayer::frameIndex() const {
    const auto& steps = m_clip.m_schedule->steps;
    if (m_leftInStep == Time{}) {
        return steps.empty() ? frameAt(clip(), {}) : steps.front().frame;
    }
    return steps[(m_nextStep == 0 ? steps.size() : m_nextStep) - 1].frame;
}

const Frame* ClipPlayer::frame() const {
    const auto index = frameIndex();
    return index ? &clip().frames[*index] : nullptr;
}

} // namespace tilestride
