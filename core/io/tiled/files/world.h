#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/model/value.h"

namespace tilestride::tiled {

struct PlacedMap {
    std::filesystem::path file;
    /// In pixels.
    Point position;
};

struct World {
    /// Those that it lists, then those beside it that its patterns match, each once.
    std::vector<PlacedMap> maps;
    /// In Tiled's terms.
    Properties properties;
};

/// Throws `ReadError`.
World readWorld(const std::filesystem::path& file, Warnings& warnings);

} // namespace tilestride::tiled
