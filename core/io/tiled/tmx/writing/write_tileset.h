#pragma once

#include "core/io/tiled/tmx/writing/part_writer.h"

namespace tilestride::tiled::tmx {

/// Its `firstgid`, and its file or else its content.
void writeUsedTileset(PartWriter& xml, const Tileset& tileset);

/// Into an open `<tileset>`.
void writeTilesetContent(PartWriter& xml, const Tileset& tileset);

} // namespace tilestride::tiled::tmx
