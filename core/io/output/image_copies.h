#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

#include <map>

namespace tilestride {

/// Copies the images that lie in or below the folder of the project file `from` into NAME.images
/// beside the project file `to`. Tells where each went; the project still points to the originals.
Result<std::map<std::filesystem::path, std::filesystem::path>>
copyImagesAlong(const Project& project, const std::filesystem::path& from,
                const std::filesystem::path& to);

} // namespace tilestride
