#pragma once

#include "core/io/xml/xml_file.h"
#include "core/model/value.h"

namespace tilestride::tiled::tmx {

/// Of a property, a list's item or an object type's member, whose `attribute` holds it.
Value parseValue(const XmlElement& property, const char* attribute, int depth = 0);

/// What the `<properties>` inside `owner` hold.
Properties parseProperties(const XmlElement& owner, int depth = 0);

} // namespace tilestride::tiled::tmx
