#pragma once

#include "core/edit/slicing/axis_profile.h"
#include "core/model/tilesheet.h"

namespace tilestride {

/// The likeliest way to cut an atlas, judged by its gutters, by how regularly its edges recur, and
/// by which tile sizes are common. It gives at least one tile for any image that has pixels.
Slicing guessSlicing(const PixelView& image);

} // namespace tilestride
