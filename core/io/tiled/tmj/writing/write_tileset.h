#pragma once

#include "core/io/tiled/tmj/writing/json_record.h"

namespace tilestride::tiled::tmj {

/// Its `firstgid`, and its file or else its content.
Json usedTilesetJson(const Tileset& tileset, const std::filesystem::path& folder);

/// Its content, after what `record` has.
Json ownTilesetJson(JsonRecord& record, const Tileset& tileset,
                    const std::filesystem::path& folder);

} // namespace tilestride::tiled::tmj
