#pragma once

#include "core/io/tiled/tmj/writing/json_record.h"

namespace tilestride::tiled::tmj {

/// With its own content, after the members that `record` has.
Json ownTilesetJson(JsonRecord& record, const Tileset& tileset,
                    const std::filesystem::path& folder);

/// That of a map or a template: its `firstgid`, and its file or else its content.
Json usedTilesetJson(const Tileset& tileset, const std::filesystem::path& folder);

} // namespace tilestride::tiled::tmj
