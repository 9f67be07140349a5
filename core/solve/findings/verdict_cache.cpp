#include "core/solve/findings/verdict_cache.h"

#include "core/scene/modes/ruleset.h"
#include "core/solve/findings/play_alike.h"

#include <algorithm>
#include <utility>

namespace tilestride {
namespace {

constexpr std::size_t earlierEntriesKept = 16;
/// For puzzles and for levels out of sight, of which there may be hundreds.
constexpr std::chrono::seconds briefSearch{1};

bool isPuzzle(const Level& level) {
    return rulesOf(level).hasBoard();
}

/// The stage comes apart from the verdict, since jump arcs need no more.
std::optional<Question> towardsVerdict(const Level& level, const SearchFindings& findings,
                                       std::chrono::seconds limit) {
    if (findings.unplayable || !findings.wantsSearchOf(limit)) {
        return std::nullopt;
    }
    return isPuzzle(level) || findings.stage ? Question::Verdict : Question::Stage;
}

std::optional<Question> questionAboutCourse(const Level& level, const SearchFindings& findings,
                                            const Interest& interest) {
    if (findings.isGivenUp) {
        return std::nullopt;
    }
    if (!findings.stage) {
        const bool wanted = interest.verdicts || interest.survey || interest.stage;
        return wanted && !findings.unplayable ? std::optional(Question::Stage) : std::nullopt;
    }
    if (interest.verdicts) {
        if (const auto question = towardsVerdict(level, findings, findings.timeAllowed)) {
            return question;
        }
        if (findings.result->verdict == Verdict::Beatable && !findings.slack) {
            return Question::Slack;
        }
    }
    return interest.survey && !findings.survey ? std::optional(Question::Survey) : std::nullopt;
}

} // namespace

std::vector<LevelId> VerdictCache::follow(const Project& project) {
    const bool sameSurroundings = projectsPlayAlike(*m_project, project);
    m_project = std::make_shared<const Project>(project);

    std::vector<LevelId> changed;
    auto outdated = std::exchange(m_entries, {});
    for (const Level& level : m_project->levels) {
        const LevelVersion version{m_project, &level};
        const auto old = outdated.find(level.id);
        if (old != outdated.end() && (sameSurroundings || isPuzzle(level)) &&
            levelsPlayAlike(project, *old->second.version.level, level)) {
            old->second.version = version;
            m_entries.insert(outdated.extract(old));
        } else {
            m_entries[level.id] = {version, recall(version)};
            changed.push_back(level.id);
        }
    }
    for (auto& [id, entry] : outdated) {
        if (!m_entries.contains(id)) {
            changed.push_back(id);
        }
        retire(std::move(entry));
    }
    return changed;
}

const SearchFindings* VerdictCache::find(LevelId level) const {
    const auto found = m_entries.find(level);
    return found != m_entries.end() ? found->second.findings.get() : nullptr;
}

std::optional<SearchRequest> VerdictCache::nextRequest(const Interest& interest) const {
    if (auto request = requestForCurrentLevel(interest); request || !interest.verdicts) {
        return request;
    }
    for (const Level& level : m_project->levels) {
        const auto& [version, findings] = m_entries.at(level.id);
        if (const auto question = towardsVerdict(level, *findings, briefSearch)) {
            return SearchRequest{*question, briefSearch, version, findings};
        }
    }
    return std::nullopt;
}

void VerdictCache::searchLonger(LevelId level) {
    if (const auto found = m_entries.find(level); found != m_entries.end()) {
        SearchFindings& findings = *found->second.findings;
        findings.timeAllowed = findings.longerTime();
    }
}

void VerdictCache::stopSearchingLonger(LevelId level) {
    if (const auto found = m_entries.find(level); found != m_entries.end()) {
        SearchFindings& findings = *found->second.findings;
        findings.timeAllowed = std::max(findings.timeGiven, SearchFindings::usualTime);
    }
}

std::shared_ptr<SearchFindings> VerdictCache::recall(const LevelVersion& version) {
    const auto found = std::ranges::find_if(m_earlier, [&version](const Entry& entry) {
        const auto& [project, level] = entry.version;
        return level->id == version.level->id &&
               (isPuzzle(*level) || projectsPlayAlike(*project, *version.project)) &&
               levelsPlayAlike(*project, *level, *version.level);
    });
    if (found == m_earlier.end()) {
        return std::make_shared<SearchFindings>();
    }
    auto findings = std::move(found->findings);
    m_earlier.erase(found);
    return findings;
}

void VerdictCache::retire(Entry entry) {
    if (entry.findings->result) {
        m_earlier.push_front(std::move(entry));
        m_earlier.resize(std::min(m_earlier.size(), earlierEntriesKept));
    }
}

std::optional<SearchRequest> VerdictCache::requestForCurrentLevel(const Interest& interest) const {
    const auto found = m_entries.find(interest.level);
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    const auto& [version, findings] = found->second;
    if (isPuzzle(*version.level)) {
        const bool wanted =
            interest.verdicts && towardsVerdict(*version.level, *findings, briefSearch);
        return wanted
                   ? std::optional(SearchRequest{Question::Verdict, briefSearch, version, findings})
                   : std::nullopt;
    }
    const auto question = questionAboutCourse(*version.level, *findings, interest);
    if (!question) {
        return std::nullopt;
    }
    const auto limit =
        question == Question::Verdict ? findings->timeAllowed : SearchFindings::usualTime;
    return SearchRequest{*question, limit, version, findings};
}

} // namespace tilestride
