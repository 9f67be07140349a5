#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tilestride {

/// An image's pixels, row by row, as premultiplied 0xAARRGGBB.
struct PixelView {
    Size size;
    std::span<const std::uint32_t> pixels;
};

enum class Axis { X, Y };

/// One column or one row of an image, summed up.
struct LineProfile {
    /// How cleanly a cut between it and the line before would fall, from 0 to 1.
    double seam = 0;
    /// All of one colour, as a gutter is.
    bool uniform = true;
    /// The same as the line before, as the extruded edge of a tile is.
    bool repeats = true;
};

/// The columns along X, the rows along Y. Long lines are sampled.
std::vector<LineProfile> profileAlong(Axis axis, const PixelView& image);

} // namespace tilestride
