#pragma once

#include "core/io/file/opened_project.h"

namespace tilestride {

/// Opens a Tiled map as a project of one level. The same file always gives the same ids.
Result<OpenedProject> readTmx(const std::filesystem::path& path);

} // namespace tilestride
