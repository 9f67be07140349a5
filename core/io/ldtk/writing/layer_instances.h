#pragma once

#include "core/io/ldtk/writing/writing.h"

namespace tilestride::ldtk {

/// Of a level, as LDtk has it.
Size pixelsOf(const Level& level);

/// An empty one, if the level lacks that layer.
Json layerInstanceJson(const Level& level, const LayerSlot& slot, const Writing& writing);

} // namespace tilestride::ldtk
