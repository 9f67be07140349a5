#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/xml/xml_file.h"

namespace tilestride::tiled::tmx {

/// The `<data>` of a `<layer>`, which must fill the layer, or each of its chunks, exactly.
Cells parseCells(const XmlElement& layer, Size mapSize);

} // namespace tilestride::tiled::tmx
