#pragma once

#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/tmj/reading/json_fields.h"

namespace tilestride::tiled::tmj {

/// A tileset that holds its own content.
Tileset readOwnTileset(JsonFields& fields, Loader& loader);

/// That of a map or a template: it has a `firstgid`, and may only name a file.
Tileset readUsedTileset(JsonFields& fields, Loader& loader);

} // namespace tilestride::tiled::tmj
