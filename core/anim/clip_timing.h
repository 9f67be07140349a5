#pragma once

#include "core/anim/time.h"
#include "core/model/clip.h"

/// A clip shows one cycle of frames over and over, until its passes are used up. Frames of no
/// length are left out. A ping-pong shows the frame it turns on once: its cycle is 0 1 2 1, and
/// its passes are 0 1 2, then 1 0, then 1 2.
namespace tilestride {

/// The index of the frame that a clip shows `time` after its start; nothing if it has no frames,
/// and 0 if none has a length. A clip that has ended holds the frame it showed last.
std::optional<std::size_t> frameAt(const Clip& clip, Time time);

/// The indices of the frames in one cycle. A ping-pong of a single pass has no way back.
std::vector<std::size_t> playOrder(const Clip& clip);

/// How long the frames of `playOrder` take.
Time cycleLength(const Clip& clip);

/// How long all the passes take; nothing if the clip plays for ever.
std::optional<Time> totalLength(const Clip& clip);

} // namespace tilestride
