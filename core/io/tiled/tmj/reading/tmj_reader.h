#pragma once

#include "core/io/tiled/files/loader.h"

/// Reads Tiled's JSON syntax. `bytes` are those of `file`. Throws `ReadError`.
namespace tilestride::tiled::tmj {

Map readMap(const std::filesystem::path& file, std::string bytes, Loader& loader);
Tileset readTileset(const std::filesystem::path& file, std::string bytes, Loader& loader);
Template readTemplate(const std::filesystem::path& file, std::string bytes, Loader& loader);

} // namespace tilestride::tiled::tmj
