#pragma once

#include "core/io/file/opened_project.h"

#include <filesystem>
#include <vector>

namespace tilestride {

/// `project`, with a level for each of these Tiled maps. Tilesets and templates that it has already
/// are shared. A map that it has already is passed over, with a warning.
Result<OpenedProject> withMapsAdded(const Project& project, std::vector<std::filesystem::path> maps,
                                    LevelId neighbour, IdSource ids);

} // namespace tilestride
