#pragma once

#include "core/model/project.h"

#include <filesystem>
#include <functional>
#include <map>

namespace tilestride::tiled {

/// Among several maps, a door names the one that it leads to in the file property `level`.

using MapFiles = std::map<LevelId, std::filesystem::path>;

/// Turns where the level's doors lead into that property.
void putDoorFiles(Level& level, const Project& project, const MapFiles& maps);
/// The reverse, in every level. `levelOf` gives no id for a file that is not a map of the project.
void takeDoorFiles(Project& project,
                   const std::function<LevelId(const std::filesystem::path&)>& levelOf);

} // namespace tilestride::tiled
