#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace tilestride {

/// A snapshot of file metadata, to detect changes without reading the files.
class FileStamps {
public:
    /// Knows of no file.
    FileStamps() = default;
    /// Take them just before reading the files, or just after writing them.
    explicit FileStamps(const std::vector<std::filesystem::path>& files);

    bool isUntouched(const std::filesystem::path& file) const;
    /// Those that were there.
    std::vector<std::filesystem::path> files() const;

    /// These files, but with the stamps of `earlier` where it has one. For files that are known
    /// only once others have been read.
    FileStamps backdated(const FileStamps& earlier) const;

    /// When the last of them changed. Nothing if none was there.
    std::optional<std::filesystem::file_time_type> lastChange() const;
    /// As they are once the folder `from`, which holds them all, has become `to`.
    FileStamps moved(const std::filesystem::path& from, const std::filesystem::path& to) const;

    friend bool operator==(const FileStamps&, const FileStamps&) = default;

private:
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    static std::optional<Stamp> stampOf(const std::filesystem::path& file);

    std::map<std::filesystem::path, std::optional<Stamp>> m_stamps;
};

} // namespace tilestride
