#pragma once

#include "core/base/geometry.h"

#include <optional>
#include <span>
#include <vector>

/// Where frames lie: over each other on a canvas, and side by side in a sheet. Both give nothing
/// if the picture would have more than `limits::imageSide` pixels a side.
namespace tilestride {

struct PivotedSize {
    Size size;
    Vec2 pivot;
};

struct Arrangement {
    Size size;
    /// One for each frame, in the order given.
    std::vector<Rect> places;
};

/// The smallest canvas on which all pivots fall in the same pixel, enlarged by `scale`.
std::optional<Arrangement> alignOnPivots(std::span<const PivotedSize> frames, int scale);

/// Roughly a square, with `padding` pixels between the frames and around them.
std::optional<Arrangement> packFrames(std::span<const Size> frames, int padding);

} // namespace tilestride
