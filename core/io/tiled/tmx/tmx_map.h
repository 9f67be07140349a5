#pragma once

#include "core/base/result.h"
#include "core/io/tiled/tiled_map.h"

namespace tilestride::tiled {

/// Reads a TMX file and its tilesets. Throws `ReadError`.
Map parseTmx(const std::filesystem::path& path, Warnings& warnings);

} // namespace tilestride::tiled
