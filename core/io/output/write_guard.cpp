#include "core/io/output/write_guard.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"

#include <algorithm>

namespace tilestride {

namespace fs = std::filesystem;

void WriteGuard::PathSet::add(const fs::path& path) {
    if (!path.empty()) {
        m_byLowercase.emplace(lowercased(toUtf8(realPath(path))), realPath(path));
    }
}

bool WriteGuard::PathSet::contains(const fs::path& path) const {
    if (m_byLowercase.empty()) {
        return false;
    }
    const fs::path real = realPath(path);
    const auto [first, last] = m_byLowercase.equal_range(lowercased(toUtf8(real)));
    return std::any_of(first, last,
                       [&](const auto& each) { return isSameFile(each.second, real); });
}

Result<> WriteGuard::checkNotSource(const fs::path& file) const {
    for (fs::path place = folderOf(file) / file.filename(); place.has_relative_path();
         place = place.parent_path()) {
        if (isSource(place)) {
            return failure({file, {}, "it is part of what is being read; choose another name"});
        }
    }
    return {};
}

bool WriteGuard::mayReplace(const fs::path& file, const fs::path& owner) const {
    if (m_stamps.isUntouched(file) || !isTaken(file) || isAllowed(file)) {
        return true;
    }
    const std::optional<fs::path> logged = m_log.ownerOf(file);
    if (!logged) {
        return false;
    }
    // A project may be exported before it has a file.
    return logged->empty() ? owner.empty() : isSameFile(*logged, owner.empty() ? m_project : owner);
}

bool WriteGuard::belongsToOtherExport(const fs::path& file, const fs::path& owner) const {
    const std::optional<fs::path> logged = m_log.ownerOf(file);
    return logged && isTaken(*logged) && !isSameFile(*logged, owner);
}

void WriteGuard::noteWritten(const fs::path& file, Checksum content, const fs::path& owner) const {
    m_log.note(file, content, owner.empty() ? m_project : owner);
}

} // namespace tilestride
