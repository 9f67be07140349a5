#pragma once

#include "core/io/tiled/import/import_context.h"

namespace tilestride::tiled {

/// Adds a tilesheet to the project, and a clip for each animated tile.
void importTileset(const Tileset& tileset, ImportContext& context);

} // namespace tilestride::tiled
