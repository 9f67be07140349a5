#pragma once

#include "core/io/xml/xml_file.h"
#include "core/model/value.h"

namespace tilestride::tiled::tmx {

/// What the `<properties>` inside `owner` hold.
Properties parseProperties(const XmlElement& owner, int depth = 0);

} // namespace tilestride::tiled::tmx
