#include "core/io/output/file_stamps.h"

#include <algorithm>

namespace tilestride {

FileStamps::FileStamps(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        if (!m_stamps.contains(file)) {
            m_stamps.emplace(file, stampOf(file));
        }
    }
}

std::optional<std::filesystem::file_time_type> FileStamps::lastChange() const {
    std::optional<std::filesystem::file_time_type> latest;
    for (const auto& [file, stamp] : m_stamps) {
        if (stamp) {
            latest = std::max(latest.value_or(stamp->second), stamp->second);
        }
    }
    return latest;
}

bool FileStamps::isUntouched(const std::filesystem::path& file) const {
    const auto known = m_stamps.find(file);
    return known != m_stamps.end() && known->second && known->second == stampOf(file);
}

std::vector<std::filesystem::path> FileStamps::files() const {
    std::vector<std::filesystem::path> found;
    for (const auto& [file, stamp] : m_stamps) {
        if (stamp) {
            found.push_back(file);
        }
    }
    return found;
}

FileStamps FileStamps::backdated(const FileStamps& earlier) const {
    FileStamps result = *this;
    for (auto& [file, stamp] : result.m_stamps) {
        if (const auto known = earlier.m_stamps.find(file); known != earlier.m_stamps.end()) {
            stamp = known->second;
        }
    }
    return result;
}

FileStamps FileStamps::moved(const std::filesystem::path& from,
                             const std::filesystem::path& to) const {
    FileStamps result;
    for (const auto& [file, stamp] : m_stamps) {
        result.m_stamps.emplace((to / file.lexically_relative(from)).lexically_normal(), stamp);
    }
    return result;
}

std::optional<FileStamps::Stamp> FileStamps::stampOf(const std::filesystem::path& file) {
    std::error_code noSize;
    std::error_code noTime;
    const Stamp stamp{std::filesystem::file_size(file, noSize),
                      std::filesystem::last_write_time(file, noTime)};
    return noSize || noTime ? std::nullopt : std::optional(stamp);
}

} // namespace tilestride
