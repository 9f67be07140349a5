#pragma once

#include "core/io/tiled/tmx/writing/part_writer.h"

namespace tilestride::tiled::tmx {

/// An instance of `pattern` is written as what it overrides.
void writeObject(PartWriter& xml, const Object& object, const Template* pattern = nullptr);

} // namespace tilestride::tiled::tmx
