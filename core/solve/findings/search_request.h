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

/// One thing to find out about a level.
struct SearchRequest {
    /// Writes an answer into the findings.
    using Answer = std::function<void(SearchFindings&)>;
    /// Gives an answer that is not to be used if it was stopped.
    using Work = std::function<Answer(const std::stop_token&)>;

    Question question = Question::Stage;
    std::chrono::seconds timeLimit{};
    LevelVersion version;
    std::shared_ptr<SearchFindings> findings;

    /// Takes along what it needs of the findings, so it can run on any thread. It uses one core.
    Work work() const;
    /// The answer when the work fails. What is not known by then stays unknown.
    static void giveUp(SearchFindings& known);
    bool asksTheSameAs(const SearchRequest& other) const {
        return question == other.question && timeLimit == other.timeLimit &&
               findings == other.findings;
    }
};

} // namespace tilestride
