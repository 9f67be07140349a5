#pragma once

#include "core/io/tiled/import/import_context.h"

/// Importing throws `ReadError`.
namespace tilestride::tiled {

/// For an `ImportContext`. Ids follow from the name, so that two files can share a project.
std::uint64_t seedOfName(std::string_view name);

/// Adds a level, named after the map's file, to the context's project, with the tilesheets and
/// prefabs that it lacks. The level is good until the project next changes.
Level& importMap(Map map, ImportContext& context);

} // namespace tilestride::tiled
