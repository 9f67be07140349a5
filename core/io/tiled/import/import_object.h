#pragma once

#include "core/io/tiled/import/import_context.h"

namespace tilestride::tiled {

/// The map's tilesets must have been imported.
Entity importObject(const Object& object, ImportContext& context);

} // namespace tilestride::tiled
