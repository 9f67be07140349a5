#pragma once

#include "core/io/native/project_files.h"

namespace tilestride::test {

/// Saves over whatever is there, as a pull or `--force` would.
inline Result<> saveOver(const Project& project, const std::filesystem::path& file) {
    WriteGuard guard;
    guard.allowAll();
    return saveProject(project, {file, guard});
}

/// Saves as the window does, over the files that held `previous` when they had those `stamps`.
inline Result<> saveAgain(const Project& project, const std::filesystem::path& file,
                          const Project& previous, const FileStamps& stamps) {
    WriteGuard guard;
    guard.trust(stamps);
    return saveProject(project, {file, guard}, &previous);
}

} // namespace tilestride::test
