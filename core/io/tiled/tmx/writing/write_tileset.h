#pragma once

#include "core/io/tiled/tmx/writing/part_writer.h"

namespace tilestride::tiled::tmx {

/// Into a `<tileset>` that is open.
void writeTilesetContent(PartWriter& xml, const Tileset& tileset);

/// The `<tileset>` of a map or a template.
void writeUsedTileset(PartWriter& xml, const Tileset& tileset);

} // namespace tilestride::tiled::tmx
