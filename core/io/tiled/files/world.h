#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace tilestride::tiled {

struct PlacedMap {
    std::filesystem::path file;
    /// In pixels.
    Point position;
};

/// The maps that a `.world` lists, then those beside it that its patterns match, each once. One
/// that is missing is a warning. Throws `ReadError`.
std::vector<PlacedMap> readWorld(const std::filesystem::path& file, Warnings& warnings);

} // namespace tilestride::tiled
