#pragma once

#include "core/io/image/bitmap.h"

#include <functional>

namespace tilestride {

/// How a packer stored one frame.
struct FrameCut {
    /// Its size is as the frame is shown, even if it is stored turned.
    Rect stored;
    /// Stored a quarter turn clockwise.
    bool rotated = false;
    Size canvas;
    /// Where the trimmed pixels belong.
    Point onCanvas;
};

/// Gives each frame as it was before packing. The picture is read once, when first needed.
std::function<Result<Bitmap>(std::size_t)> frameCutter(std::filesystem::path image,
                                                       std::vector<FrameCut> cuts);

} // namespace tilestride
