#pragma once

#include "core/io/file/file_changes.h"
#include "core/io/file/opened_project.h"
#include "core/io/file/progress.h"
#include "core/io/storage/stored_ids.h"

#include <filesystem>
#include <optional>
#include <set>
#include <vector>

namespace tilestride {

/// The levels that are of interest. Nothing stands for all.
using LevelScope = std::optional<std::set<LevelId>>;

inline bool covers(const LevelScope& scope, LevelId level) {
    return !scope || scope->contains(level);
}

/// What to read of another program's project.
struct ReadRequest {
    /// Its main file or its folder, as a full path.
    std::filesystem::path root;
    const FileChanges* files = &onDisk;
    StoredIds ids{0};
    /// To be read even if nothing leads to them.
    std::vector<std::filesystem::path> extraFiles;
    LevelScope levels;
    /// The project as it is open, if it is.
    const Project* known = nullptr;
    Progress progress;
};

/// What the other program's files hold, without the sidecar.
struct StoredReading : OpenedProject {
    /// Those of the request to which nothing led.
    std::vector<std::filesystem::path> extraFiles;
    /// The levels for which the files have no place in a world, so that the reader chose one.
    std::set<LevelId> unplaced;
    bool holdsLevelOrder = true;
};

} // namespace tilestride
