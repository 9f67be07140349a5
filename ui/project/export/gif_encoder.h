#pragma once

#include "core/io/file/progress.h"
#include "ui/project/export/clip_pixels.h"

namespace tilestride::ui {

/// The bytes of an animated GIF of the first clip.
Result<QByteArray> encodeGif(const ClipPixels& pixels, const Progress& progress = {});

} // namespace tilestride::ui
