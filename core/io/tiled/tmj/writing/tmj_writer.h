#pragma once

#include "core/io/file/text_stream.h"
#include "core/io/tiled/tiled_map.h"

/// Writes Tiled's JSON syntax. Paths are written relative to `folder`, where the file will be.
namespace tilestride::tiled::tmj {

void streamTmj(const Map& map, const std::filesystem::path& folder, const TextSink& sink);

std::string tsjText(const Tileset& tileset, const std::filesystem::path& folder);
std::string tjText(const Template& pattern, const std::filesystem::path& folder);

} // namespace tilestride::tiled::tmj
