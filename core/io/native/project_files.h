#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/file/progress.h"
#include "core/io/native/file_stamps.h"

namespace tilestride {

/// Reads `NAME.stride` and the levels and prefabs in the folders beside it, after finishing any
/// save that was cut short. A broken level or prefab file is left out, with a warning.
Result<OpenedProject> loadProject(const std::filesystem::path& path);

/// The names of the files that `loadProject` left out, and why.
Warnings unreadFiles(const Project& project);

/// Changes all the files that differ, or none. Files that cannot be read as levels or prefabs are
/// left alone.
Result<> saveProject(const Project& project, const std::filesystem::path& path);

/// The same, over the files that `previous` was read from or saved to. A level or prefab that has
/// come since, by a pull say, was not deleted here, and so stays. With the `stamps` of that
/// moment, files that have changed neither on disk nor in the project cost no time.
Result<> saveProjectAgain(const Project& project, const std::filesystem::path& path,
                          const Project& previous, const FileStamps& stamps = {});

/// For work that is watched. A step is a level or a prefab, and `previous` may be null.
Result<OpenedProject> loadProjectWithProgress(const std::filesystem::path& path,
                                              const Progress& progress);
Result<> saveProjectWithProgress(const Project& project, const std::filesystem::path& path,
                                 const Project* previous, const Progress& progress,
                                 const FileStamps& stamps = {});

} // namespace tilestride
