#pragma once

#include "core/base/result.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// A project of one level, both named after the map's file. Throws `ReadError`.
Project importMap(const Map& map, Warnings& warnings);

} // namespace tilestride::tiled
