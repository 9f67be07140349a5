#pragma once

#include "core/base/result.h"
#include "core/io/file/file_changes.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// Gives `project` the types and the properties of a `.tiled-project`. Throws `ReadError`.
void readProjectTypes(const std::filesystem::path& file, const FileChanges& disk,
                      ProjectInfo& project, Warnings& warnings);

/// The same for the nearest `.tiled-project` beside or above `file`, if there is one. The user did
/// not ask for it, so its faults are only warnings. Tells which file that was.
std::optional<std::filesystem::path> findProjectTypes(const std::filesystem::path& file,
                                                      const FileChanges& disk, ProjectInfo& project,
                                                      Warnings& warnings);

} // namespace tilestride::tiled
