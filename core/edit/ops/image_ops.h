#pragma once

#include "core/model/project_images.h"

namespace tilestride {

using ImageSizes = std::map<std::filesystem::path, Size>;
/// From where a file was to where it is.
using ImageMoves = std::map<std::filesystem::path, std::filesystem::path>;

/// Tiles are known by column and row, so a new size moves none of them.
void recordImageSizes(Project& project, const ImageSizes& sizes);

void relinkImages(Project& project, const ImageMoves& moves);

/// Given that `from` moved to `to`, returns that move and any `missing` files found near `to`.
ImageMoves findMovedImages(const ImagePaths& missing, const std::filesystem::path& from,
                           const std::filesystem::path& to,
                           const std::function<bool(const std::filesystem::path&)>& exists);

} // namespace tilestride
