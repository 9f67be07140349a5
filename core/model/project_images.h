#pragma once

#include "core/model/project.h"

#include <set>

namespace tilestride {

using ImagePaths = std::set<std::filesystem::path>;

/// The files of every atlas, loose tile and image layer.
ImagePaths imagePathsOf(const Project& project);

/// Copies only the sheets and levels in which `change` changes an image. To find those, it may
/// call `change` twice for one image.
void editEachImage(Project& project, const std::function<void(ImageRef&)>& change);

} // namespace tilestride
