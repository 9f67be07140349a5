#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tilestride {

/// Where the files of one project are. All is named after its main file, so projects can share a
/// folder.
struct ProjectLayout {
    explicit ProjectLayout(const std::filesystem::path& mainFile);

    /// Whether `path` is the main file, or could be a level or a prefab of this project.
    bool owns(const std::filesystem::path& path) const;

    std::filesystem::path file;
    std::filesystem::path folder;
    std::filesystem::path levels;
    std::filesystem::path prefabs;
    std::filesystem::path journal;
};

/// Safe on every system whatever `name` is, and unique by `id`.
std::string partFileName(std::string_view name, std::string_view id);
/// The level or prefab files in `folder`, sorted. Throws a `ReadError` if it cannot be listed.
std::vector<std::filesystem::path> partFilesIn(const std::filesystem::path& folder);

} // namespace tilestride
