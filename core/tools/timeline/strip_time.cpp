#include "core/tools/timeline/strip_time.h"

#include "core/anim/clip_timing.h"
#include "core/tools/timeline/timeline_layout.h"

namespace tilestride {
namespace {

/// One showing of a frame.
struct FrameVisit {
    std::size_t frame = 0;
    Time playStart{};
    Time stripStart{};
    Time length{};
    bool backward = false;

    /// Between time since the visit began and time from the frame's left edge, either way.
    Time turned(Time within) const { return backward ? length - Time(1) - within : within; }
};

std::vector<FrameVisit> visitsOfCycle(const Clip& clip) {
    const std::vector<Time> starts = frameStarts(clip);
    const bool startsBackward = clip.direction == PlayDirection::Reverse ||
                                clip.direction == PlayDirection::PingPongReverse;
    std::vector<FrameVisit> visits;
    Time played{};
    for (const std::size_t frame : playOrder(clip)) {
        const Time length = starts[frame + 1] - starts[frame];
        visits.push_back({frame, played, starts[frame], length,
                          visits.empty() ? startsBackward : frame < visits.back().frame});
        played += length;
    }
    return visits;
}

} // namespace

Time stripTimeAt(const Clip& clip, Time playTime) {
    const Time cycle = cycleLength(clip);
    if (cycle <= Time{}) {
        return {};
    }
    if (const auto end = totalLength(clip)) {
        playTime = std::min(playTime, *end - Time(1));
    }
    playTime = std::max(playTime, Time{}) % cycle;
    for (const FrameVisit& visit : visitsOfCycle(clip)) {
        if (playTime < visit.playStart + visit.length) {
            return visit.stripStart + visit.turned(playTime - visit.playStart);
        }
    }
    return {};
}

Time playTimeAt(const Clip& clip, Time stripTime) {
    const Time length = frameStarts(clip).back();
    if (stripTime >= length) {
        stripTime = length - std::chrono::milliseconds(1);
    }
    stripTime = std::max(stripTime, Time{});
    for (const FrameVisit& visit : visitsOfCycle(clip)) {
        if (stripTime >= visit.stripStart && stripTime < visit.stripStart + visit.length) {
            return visit.playStart + visit.turned(stripTime - visit.stripStart);
        }
    }
    return {};
}

Time playTimeOfFrame(const Clip& clip, std::size_t frame) {
    const std::vector<FrameVisit> visits = visitsOfCycle(clip);
    const auto found = std::ranges::find(visits, frame, &FrameVisit::frame);
    return found != visits.end() ? found->playStart : playTimeAt(clip, frameStarts(clip)[frame]);
}

} // namespace tilestride
