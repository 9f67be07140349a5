#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/xml/xml_file.h"

namespace tilestride::tiled::tmx {

/// The Wang sets of a `<tileset>`, of any age, and its terrain types as one more.
std::vector<WangSet> parseWangSets(const XmlElement& tileset);

} // namespace tilestride::tiled::tmx
