#pragma once

#include "core/io/storage/storage.h"

/// Keeps an open project whole when its files move.
namespace tilestride {

/// Knows a folder under any name that it is given on the same disk.
class FolderIdentity {
public:
    /// Equal to that of a folder that is not there.
    FolderIdentity() = default;
    explicit FolderIdentity(const std::filesystem::path& folder);

    /// Where it is now, if it was `folder` until that or one around it was renamed.
    std::optional<std::filesystem::path> findRenamed(const std::filesystem::path& folder) const;

    friend bool operator==(const FolderIdentity&, const FolderIdentity&) = default;

private:
    std::uint64_t m_device = 0;
    std::uint64_t m_inode = 0;
};

/// Points the project to the files that went along when its folder moved: images, file properties,
/// templates and exports. Copies only what holds such a path.
void followMovedFiles(Project& project, const std::filesystem::path& from,
                      const std::filesystem::path& to);

/// Updates a project that is being saved to `file`. `former` is its previous file, if any. If that
/// still exists this is a copy, and its export targets are cleared.
void prepareForSaveAs(Project& project, const std::filesystem::path& former,
                      const std::filesystem::path& file, const Storage& storage);

} // namespace tilestride
