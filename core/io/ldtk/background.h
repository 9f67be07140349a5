#pragma once

#include "core/io/ldtk/reading.h"

namespace tilestride::ldtk {

/// The layer that shows a level's background image, if it has one. An image layer cannot scale or
/// crop, so where LDtk does, this is a locked object layer with one picture.
std::optional<Layer> readBackground(const JsonCursor& level, const std::string& key,
                                    Reading& reading);

} // namespace tilestride::ldtk
