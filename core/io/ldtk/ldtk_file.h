#pragma once

#include "core/io/file/opened_project.h"

namespace tilestride {

/// Reads an LDtk project, with the files of its levels if it keeps them apart.
Result<OpenedProject> readLdtk(const std::filesystem::path& file);

} // namespace tilestride
