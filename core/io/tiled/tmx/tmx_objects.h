#pragma once

#include "core/io/tiled/files/loader.h"
#include "core/io/xml/xml_file.h"

namespace tilestride::tiled::tmx {

Object parseObject(const XmlElement& element, Loader& loader);
/// Of an `<objectgroup>`.
std::vector<Object> parseObjects(const XmlElement& group, Loader& loader);

} // namespace tilestride::tiled::tmx
