#pragma once

#include "core/io/file/text_stream.h"
#include "core/io/tiled/tiled_map.h"

/// Writes Tiled's XML syntax. Paths are written relative to `folder`, where the file will be.
namespace tilestride::tiled::tmx {

void streamTmx(const Map& map, const std::filesystem::path& folder, const TextSink& sink);

} // namespace tilestride::tiled::tmx
