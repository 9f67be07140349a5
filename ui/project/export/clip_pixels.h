#pragma once

#include "core/base/result.h"
#include "core/io/sheet/sheet_layout.h"
#include "core/model/project.h"

#include <QImage>

namespace tilestride::ui {

class ImageCache;

/// The frames of some clips, cut from their images and aligned on their pivots.
struct ClipPixels {
    /// Without their frames of no length.
    std::vector<Clip> clips;
    /// These have an item for each frame, clip after clip. Only `canvas` is scaled.
    std::vector<QImage> images;
    std::vector<PivotedSize> shapes;
    Arrangement canvas;
};

/// An error names a file only if an image is at fault.
Result<ClipPixels> cutClips(const Project& project, ImageCache& images,
                            const std::vector<ClipId>& clips, int scale);

/// For a picture of more than `limits::imageSide` pixels a side.
Error pictureTooLarge();

} // namespace tilestride::ui
