#pragma once

#include "core/edit/ops/image_ops.h"

#include <QImage>

namespace tilestride::ui {

/// Empty if the file cannot be read.
Size sizeOnDisk(const std::filesystem::path& path);
/// From the files' headers. Those that cannot be read, or are too large to be shown, are left out.
ImageSizes sizesOnDisk(const ImagePaths& paths);

/// Null if the file cannot be read, or another program has written only part of it so far.
QImage loadFinishedImage(const std::filesystem::path& path);

bool isExistingFile(const std::filesystem::path& path);

} // namespace tilestride::ui
