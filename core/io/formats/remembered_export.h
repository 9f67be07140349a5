#pragma once

#include "core/io/output/export_options.h"
#include "core/model/project.h"

namespace tilestride {

/// The most recent export target that includes the level, or null.
const ExportTarget* exportOf(const ProjectInfo& project, LevelId level);
/// The `exportOf` every level, without duplicates.
std::vector<ExportTarget> currentExports(const Project& project);

/// It takes the place of the last export of the same level, and of any to the same file. Exports
/// are saved with the project, so that everyone who works on it writes the same files.
void rememberExport(ProjectInfo& project, const std::filesystem::path& file,
                    const ExportOptions& options);
ExportOptions optionsOf(const ExportTarget& target);

} // namespace tilestride
