#pragma once

#include "core/io/file/export_options.h"
#include "core/model/project.h"

#include <array>

namespace tilestride {

/// In the order of `CellEncoding`, as the command line and project files spell them.
inline constexpr std::array<std::string_view, 5> cellEncodingNames{"csv", "base64", "zlib", "gzip",
                                                                   "zstd"};
std::optional<CellEncoding> cellEncodingCalled(std::string_view name);

/// The latest export that holds the level; null if there is none.
const ExportTarget* exportOf(const ProjectInfo& project, LevelId level);
/// Those of all the levels, each once.
std::vector<ExportTarget> currentExports(const Project& project);

/// It takes the place of the last export of the same level, and of any to the same file. Exports
/// are saved with the project, so that everyone who works on it writes the same files.
void rememberExport(ProjectInfo& project, const std::filesystem::path& file,
                    const ExportOptions& options);
ExportOptions optionsOf(const ExportTarget& target);

} // namespace tilestride
