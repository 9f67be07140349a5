#pragma once

#include "core/base/result.h"

#include <map>
#include <set>
#include <vector>

namespace tilestride {

/// Changes that are not on disk yet. Reading through them shows the files as they will be.
struct FileChanges {
    std::map<std::filesystem::path, std::string> writes;
    std::set<std::filesystem::path> removals;

    Result<std::string> read(const std::filesystem::path& file) const;
    bool has(const std::filesystem::path& file) const;
    /// Sorted, so that every system gives the same. None, if the folder cannot be listed.
    std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder) const;
    /// The same with the folders in it, but for hidden ones.
    std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& folder) const;
};

/// The files as they are.
inline const FileChanges onDisk;

} // namespace tilestride
