#pragma once

#include "core/base/result.h"
#include "core/model/clip.h"

namespace tilestride::ui {

struct GifStep {
    std::size_t frame = 0;
    int centiseconds = 0;
};

struct GifTiming {
    std::vector<GifStep> steps;
    /// How often the steps are played; 0 is for ever.
    int plays = 0;
};

/// The clip's frames must all have a length. Each ends at the centisecond nearest to its true end,
/// so errors do not add up. One too short for browsers gives its time to the next.
Result<GifTiming> gifTiming(const Clip& clip);

} // namespace tilestride::ui
