#pragma once

#include "core/solve/findings/search_request.h"

#include <deque>
#include <map>

namespace tilestride {

/// Which findings the editor wants computed.
struct Interest {
    /// The current level.
    LevelId level;
    /// Wanted for every level.
    bool verdicts = true;
    /// These two are wanted for the current level only.
    bool survey = false;
    bool stage = false;
};

/// Caches each level's findings, invalidates them on edits, and picks the next search to run. It
/// does not search itself, and is not thread-safe.
class VerdictCache {
public:
    /// Syncs with `project`. Returns the levels that were invalidated, added or removed.
    std::vector<LevelId> follow(const Project& project);
    /// Drops the findings kept for undo.
    void forgetEarlier() { m_earlier.clear(); }

    /// Null if there is no such level. Valid until the next `follow`.
    const SearchFindings* find(LevelId level) const;
    /// The next search to run, the current level's first. Nothing if none is needed.
    std::optional<SearchRequest> nextRequest(const Interest& interest) const;

    /// Raises the time limit for the current version of the level.
    void searchLonger(LevelId level);
    /// Restores the time limit of the last search, or the usual one if that is longer.
    void stopSearchingLonger(LevelId level);

private:
    struct Entry {
        LevelVersion version;
        std::shared_ptr<SearchFindings> findings;
    };

    std::shared_ptr<SearchFindings> recall(const LevelVersion& version);
    void retire(Entry entry);
    std::optional<SearchRequest> requestForCurrentLevel(const Interest& interest) const;

    std::shared_ptr<const Project> m_project = std::make_shared<const Project>();
    std::map<LevelId, Entry> m_entries;
    /// Invalidated entries that undo may bring back, newest first.
    std::deque<Entry> m_earlier;
};

} // namespace tilestride
