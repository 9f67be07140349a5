#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tilestride {

/// Absolute, with every link followed. The file need not exist.
std::filesystem::path realPath(const std::filesystem::path& path);
/// Also through links, and for a file that does not exist.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);
/// The absolute folder that holds `file`.
std::filesystem::path folderOf(const std::filesystem::path& file);
/// Without dots, and to the place that the system finds: ".." leaves a link's target, not the link.
std::filesystem::path fullPath(const std::filesystem::path& path);
/// By the spelling of the two, at any depth.
bool liesIn(const std::filesystem::path& file, const std::filesystem::path& folder);
/// The absolute path that a file in `folder` means by `stored`, which may use backslashes or
/// another letter case. An empty path stays empty, here and in `storedPath`.
std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string_view stored);
/// How a file in `folder` spells `path`: relative where it can be, with forward slashes.
std::string storedPath(const std::filesystem::path& folder, const std::filesystem::path& path);

/// What the files that go with a project are named after: `project`, or "maps" in it if it is a
/// folder.
std::filesystem::path mainFileOf(const std::filesystem::path& project);

} // namespace tilestride
