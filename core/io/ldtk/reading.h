#pragma once

#include "core/io/in_place/stored_reading.h"
#include "core/io/ldtk/ldtk_notes.h"
#include "core/io/ldtk/members.h"

namespace tilestride::ldtk {

/// What all parts of one project's reader share.
class Reading {
public:
    Reading(const ReadRequest& request, const JsonCursor& root);

    const ReadRequest& request() const { return m_request; }

    Project& project() { return m_opened.project; }
    StoredReading& opened() { return m_opened; }
    StoredReading finish() { return std::move(m_opened); }

    /// Paths count from the project's folder, in the file of a level too.
    std::filesystem::path resolve(std::string_view stored) const;

    /// Names the file that later warnings are about; an empty path means the project's.
    void setLevelFile(std::filesystem::path file) { m_levelFile = std::move(file); }
    void warn(const JsonCursor& place, std::string cause);
    void warn(Error warning) { m_opened.warnings.push_back(std::move(warning)); }

    std::string keyOf(std::string_view kind, Uid uid) const {
        return partKey(m_opened.project, kind, uid);
    }
    /// Another each time that it is asked with the same key.
    template <class IdType>
    IdType claim(const std::string& key) {
        return m_request.ids.of<IdType>(m_claimed(key));
    }
    /// The sheet as the open project has it, so that tiles of collections keep their keys. Or null.
    const Tilesheet* knownSheet(SheetId id) const {
        return m_request.known ? m_request.known->sheets.find(id) : nullptr;
    }
    /// Derived rather than looked up, since a reference may come before its entity.
    EntityId entityIdOf(std::string_view iid) const;

private:
    const ReadRequest& m_request;
    std::filesystem::path m_levelFile;
    DistinctKeys m_claimed;
    StoredReading m_opened;
};

/// Throws `ReadError`.
Json parseFile(const std::filesystem::path& file, const FileChanges& disk);

} // namespace tilestride::ldtk
