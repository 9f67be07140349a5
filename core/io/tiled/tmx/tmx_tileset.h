#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/xml/xml_file.h"

namespace tilestride::tiled {

/// A map's `<tileset>`, embedded or in a file of its own. If that file is missing, it is a warning,
/// and the tileset has no image.
Tileset parseTileset(const XmlElement& element, Size mapTileSize);

} // namespace tilestride::tiled
