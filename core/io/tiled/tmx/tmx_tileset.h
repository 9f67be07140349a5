#pragma once

#include "core/io/tiled/files/loader.h"
#include "core/io/xml/xml_file.h"

namespace tilestride::tiled::tmx {

/// A `<tileset>` that holds its own content.
Tileset parseTileset(const XmlElement& element, Loader& loader);

/// The `<tileset>` of a map or a template: it has a `firstgid`, and may only name a file.
Tileset parseUsedTileset(const XmlElement& element, Loader& loader);

} // namespace tilestride::tiled::tmx
