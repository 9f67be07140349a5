#pragma once

#include "core/io/file/progress.h"
#include "core/model/project_images.h"

#include <QImage>

#include <map>

namespace tilestride::ui {

/// Images that a task has decoded, so that no frame has to wait for them.
using DecodedImages = std::map<std::filesystem::path, QImage>;

/// Leaves out those that cannot be read. It stops early if it is cancelled.
DecodedImages decodeImages(const ImagePaths& paths, const Progress& progress);

/// The images of every sheet; and those of image layers, level by level, until they hold
/// `layerPixels`. Each of many levels may have a large backdrop of its own.
ImagePaths imagesToDecodeAhead(const Project& project, std::int64_t layerPixels = 1 << 26);

} // namespace tilestride::ui
