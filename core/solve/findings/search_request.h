#pragma once

#include "core/model/project.h"
#include "core/solve/findings/search_findings.h"

#include <functional>
#include <stop_token>

namespace tilestride {

/// A level, and the snapshot that it points into.
struct LevelVersion {
    std::shared_ptr<const Project> project;
    const Level* level = nullptr;
};

enum class Question { Stage, Verdict, Slack, Survey };

/// One background job that fills in part of a level's findings.
struct SearchRequest {
    /// Writes an answer into the findings.
    using Answer = std::function<void(SearchFindings&)>;
    /// The answer must be discarded if a stop was requested.
    using Work = std::function<Answer(const std::stop_token&)>;

    Question question = Question::Stage;
    std::chrono::seconds timeLimit{};
    LevelVersion version;
    std::shared_ptr<SearchFindings> findings;

    /// Copies what it needs from the findings, so it can run on any thread. It uses one core.
    Work work() const;
    /// The `Answer` for failed work: marks the findings as given up.
    static void giveUp(SearchFindings& known);
    bool asksTheSameAs(const SearchRequest& other) const {
        return question == other.question && timeLimit == other.timeLimit &&
               findings == other.findings;
    }
};

} // namespace tilestride
