#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/io/file/file_changes.h"
#include "core/model/level.h"
#include "core/model/value.h"

namespace tilestride::tiled {

struct PlacedMap {
    std::filesystem::path file;
    /// In pixels.
    Point position;
    /// Its place follows from its name.
    bool isByPattern = false;
};

struct World {
    /// Those that it lists, then those beside it that its patterns match, each once.
    std::vector<PlacedMap> maps;
    /// In Tiled's terms.
    Properties properties;
};

/// Throws `ReadError`.
World readWorld(const std::filesystem::path& file, const FileChanges& disk, Warnings& warnings);

/// A world that lists these levels, each with its map. `properties` are in Tiled's terms.
std::string worldText(const std::vector<std::pair<const Level*, std::filesystem::path>>& maps,
                      const Properties& properties, const std::filesystem::path& folder);

} // namespace tilestride::tiled
