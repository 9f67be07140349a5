#pragma once

#include "core/anim/time.h"
#include "core/model/clip.h"

namespace tilestride {

/// The index of the frame that a clip shows `time` after its start; nothing if it has no frames.
/// A clip that has ended holds its last frame.
std::optional<std::size_t> frameAt(const Clip& clip, Time time);

} // namespace tilestride
