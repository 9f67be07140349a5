#pragma once

#include "core/io/file/text_stream.h"
#include "core/io/tiled/tiled_map.h"

/// Writes Tiled's XML syntax. Paths are written relative to `folder`, where the file will be.
namespace tilestride::tiled::tmx {

void streamTmx(const Map& map, const std::filesystem::path& folder, const TextSink& sink);

std::string tsxText(const Tileset& tileset, const std::filesystem::path& folder);
std::string txText(const Template& pattern, const std::filesystem::path& folder);

} // namespace tilestride::tiled::tmx
