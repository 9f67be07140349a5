#pragma once

#include "core/base/result.h"
#include "core/io/output/output.h"
#include "core/model/project.h"

/// Clips as pictures for other programs. Neither needs a display. If one fails, all files are as
/// they were; and none of the project's own images is ever written over.
namespace tilestride::ui {

class ImageCache;

struct ClipExport {
    static constexpr int mostScale = 64;
    static constexpr int mostPadding = 64;

    /// A GIF takes exactly one.
    std::vector<ClipId> clips;
    int scale = 1;
    /// Pixels between a sheet's frames, and around them.
    int padding = 1;
};

Result<> exportGif(const Project& project, ImageCache& images, const ClipExport& options,
                   Output output);

/// The output is the picture if it ends in .png, else the JSON. The other lies beside it.
Result<> exportSheet(const Project& project, ImageCache& images, const ClipExport& options,
                     Output output);

} // namespace tilestride::ui
