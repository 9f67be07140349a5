#pragma once

#include "core/anim/time.h"
#include "core/model/clip.h"

namespace tilestride {

/// The timeline lists each frame once, whichever way the clip plays. Strip time is a place in that
/// list, and play time is how long the clip has played.
Time stripTimeAt(const Clip& clip, Time playTime);
/// When the clip first passes that place. Places beyond the ends count as the ends.
Time playTimeAt(const Clip& clip, Time stripTime);
/// When the frame first begins.
Time playTimeOfFrame(const Clip& clip, std::size_t frame);

} // namespace tilestride
