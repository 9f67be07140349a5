#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/ldtk/members.h"

#include <set>

namespace tilestride::ldtk {

/// What all parts of one project's reader share.
class Reading {
public:
    explicit Reading(const std::filesystem::path& projectFile);

    Project& project() { return m_opened.project; }
    OpenedProject& opened() { return m_opened; }
    OpenedProject finish() { return std::move(m_opened); }

    /// Paths count from the project's folder, in the file of a level too.
    std::filesystem::path resolve(std::string_view stored) const;

    /// Names the file that later warnings are about; an empty path means the project's.
    void setLevelFile(std::filesystem::path file) { m_levelFile = std::move(file); }
    void warn(const JsonCursor& place, std::string cause);
    void warn(Error warning) { m_opened.warnings.push_back(std::move(warning)); }

    /// The same file gets the same ids each time that it is read.
    template <class IdType>
    IdType newId() {
        return m_ids.next<IdType>();
    }
    /// Derived rather than looked up, since a reference may come before its entity.
    EntityId entityIdOf(std::string_view iid) const;
    /// As `entityIdOf`, but a new id if `iid` is empty or was claimed before.
    EntityId claimEntityId(const std::string& iid);

private:
    std::filesystem::path m_projectFile;
    std::filesystem::path m_levelFile;
    std::uint64_t m_seed;
    IdSource m_ids;
    std::set<std::string> m_claimed;
    OpenedProject m_opened;
};

} // namespace tilestride::ldtk
