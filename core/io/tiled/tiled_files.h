#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/output/export_options.h"
#include "core/io/output/output.h"

/// Readers take either of Tiled's syntaxes, and the types of the nearest `.tiled-project`. The same
/// file always gives the same ids.
namespace tilestride {

/// A project of one level, for a map that is only read. `TiledStorage` opens one to be edited.
Result<OpenedProject> readTiledMap(const std::filesystem::path& path);

/// These two give a project without levels: a tilesheet, and a prefab.
Result<OpenedProject> readTiledTileset(const std::filesystem::path& path);
Result<OpenedProject> readTiledTemplate(const std::filesystem::path& path);

/// Both write the project's first level. The warnings list what Tiled cannot hold.
Result<Warnings> writeTmx(const Project& project, Output& output, const ExportOptions& options);
Result<Warnings> writeTmj(const Project& project, Output& output, const ExportOptions& options);

} // namespace tilestride
