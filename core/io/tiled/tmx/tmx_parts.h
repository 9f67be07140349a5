#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/io/xml/xml_file.h"

/// The elements that maps and tilesets are both made of.
namespace tilestride::tiled {

/// `known` lists the attributes that the caller reads; the rest are kept as foreign.
Part parsePart(const XmlElement& element, std::initializer_list<std::string_view> known);

/// Of an `<image>`.
ImageRef parseImage(const XmlElement& element);

/// Of an `<objectgroup>`.
std::vector<Object> parseObjects(const XmlElement& group);

} // namespace tilestride::tiled
