#pragma once

#include "core/base/result.h"
#include "core/io/file/export_options.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// One of the project's levels as a map. The warnings list what Tiled cannot hold.
Map exportMap(const Project& project, const Level& level, const ExportOptions& options,
              Warnings& warnings);

} // namespace tilestride::tiled
