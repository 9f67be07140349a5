#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/file/progress.h"

namespace tilestride {

/// Writes one file that holds all a game needs but the images, with prefabs and settings resolved.
Result<> writeGameJson(const Project& project, const std::filesystem::path& path,
                       const Progress& progress = {});

/// Gives a project that draws and plays as the exported one did.
Result<OpenedProject> readGameJson(const std::filesystem::path& path);

} // namespace tilestride
