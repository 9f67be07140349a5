#include "core/anim/clip_timing.h"

namespace tilestride {

std::optional<std::size_t> frameAt(const Clip& clip, Time time) {
    if (clip.frames.empty()) {
        return std::nullopt;
    }
    Time length{};
    for (const Frame& frame : clip.frames) {
        length += std::chrono::milliseconds(frame.milliseconds);
    }
    if (length <= Time{}) {
        return 0;
    }
    time = std::max(time, Time{}) % length;
    std::size_t index = 0;
    while ((time -= std::chrono::milliseconds(clip.frames[index].milliseconds)) >= Time{}) {
        ++index;
    }
    return index;
}

} // namespace tilestride
