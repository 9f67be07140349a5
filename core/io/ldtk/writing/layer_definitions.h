#pragma once

#include "core/io/ldtk/writing/writing.h"

namespace tilestride::ldtk {

/// With its values and its rules.
Json layerDefinitionJson(const LayerSlot& slot, const Writing& writing);

} // namespace tilestride::ldtk
