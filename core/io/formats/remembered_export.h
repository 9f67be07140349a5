#pragma once

#include "core/io/file/export_options.h"
#include "core/model/project.h"

#include <array>

namespace tilestride {

/// In the order of `CellEncoding`, as the command line and project files spell them.
inline constexpr std::array<std::string_view, 5> cellEncodingNames{"csv", "base64", "zlib", "gzip",
                                                                   "zstd"};
std::optional<CellEncoding> cellEncodingCalled(std::string_view name);

/// The options that go with `exportTarget`. They are saved with the project, so that everyone who
/// works on it exports the same file.
ExportOptions rememberedExportOptions(const ProjectInfo& project);
void rememberExportOptions(ProjectInfo& project, const ExportOptions& options);

} // namespace tilestride
