#pragma once

#include "core/io/tiled/import/import_context.h"

/// Importing throws `ReadError`.
namespace tilestride::tiled {

/// Adds a level, named after the map's file, to the context's project, with the tilesheets and
/// prefabs that it lacks. The level is good until the project next changes.
Level& importMap(Map map, ImportContext& context, const std::string& folder = {});

/// Adds the template's prefab, unless the project has it.
void importTemplate(const std::filesystem::path& file, const Template& source,
                    ImportContext& context);

} // namespace tilestride::tiled
