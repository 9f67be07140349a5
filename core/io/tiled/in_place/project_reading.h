#pragma once

#include "core/io/in_place/stored_reading.h"
#include "core/io/tiled/in_place/tiled_root.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace tilestride::tiled {

/// All that the root leads to. A map that cannot be read is left out. Throws `ReadError`.
StoredReading readTiledProject(const TiledRoot& root, const ReadRequest& request);

/// The worlds that the root leads to, by name.
std::map<std::string, std::filesystem::path>
worldFilesOf(const TiledRoot& root, const std::vector<std::filesystem::path>& scanned);

/// `project`, with a level for each of these maps, and with the tilesheets and prefabs that it
/// lacks for them. Other files give only their tilesheet or prefab. Throws `ReadError`.
OpenedProject withTiledFiles(Project project, const std::vector<std::filesystem::path>& files,
                             const std::filesystem::path& folder, StoredIds ids);

/// Under the keys that reading asks for.
void listTiledIds(const TiledRoot& root, const Project& project, const LevelScope& scope,
                  StoredIds& ids);

} // namespace tilestride::tiled
