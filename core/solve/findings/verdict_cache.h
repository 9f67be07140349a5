#pragma once

#include "core/solve/findings/search_request.h"

#include <deque>
#include <map>

namespace tilestride {

/// What an editor wants to know.
struct Interest {
    /// The level in sight.
    LevelId level;
    /// Of every level.
    bool verdicts = true;
    /// These two are of the level in sight.
    bool survey = false;
    bool stage = false;
};

/// Keeps the findings of each level true to a project that is being edited, and knows what to find
/// out next. It does no searching, and is for one thread.
class VerdictCache {
public:
    /// Gives the levels whose findings are no longer the same ones, and those that came or went.
    std::vector<LevelId> follow(const Project& project);
    /// For when no undo can lead back.
    void forgetEarlier() { m_earlier.clear(); }

    /// Null if there is no such level. It holds until the next `follow`.
    const SearchFindings* find(LevelId level) const;
    /// The level in sight comes first. Nothing, once all is known.
    std::optional<SearchRequest> nextInquiry(const Interest& interest) const;

    /// Allows the level as it is now a longer search than its last.
    void searchLonger(LevelId level);
    /// Goes back to the time that the last search had.
    void stopSearchingLonger(LevelId level);

private:
    struct Page {
        LevelVersion version;
        std::shared_ptr<SearchFindings> findings;
    };

    std::shared_ptr<SearchFindings> recall(const LevelVersion& version);
    void retire(Page page);
    std::optional<SearchRequest> inquiryInSight(const Interest& interest) const;

    std::shared_ptr<const Project> m_project = std::make_shared<const Project>();
    std::map<LevelId, Page> m_pages;
    /// What edits have outdated and undo may bring back, the latest first.
    std::deque<Page> m_earlier;
};

} // namespace tilestride
