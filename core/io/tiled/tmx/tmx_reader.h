#pragma once

#include "core/io/tiled/files/loader.h"

/// Reads Tiled's XML syntax. `bytes` are those of `file`, in any encoding. Throws `ReadError`.
namespace tilestride::tiled::tmx {

Map readMap(const std::filesystem::path& file, std::string bytes, Loader& loader);
Tileset readTileset(const std::filesystem::path& file, std::string bytes, Loader& loader);
Template readTemplate(const std::filesystem::path& file, std::string bytes, Loader& loader);

} // namespace tilestride::tiled::tmx
