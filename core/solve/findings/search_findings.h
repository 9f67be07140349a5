#pragma once

#include "core/solve/platformer/course_solver.h"
#include "core/solve/platformer/jumps/jump_slack.h"
#include "core/solve/platformer/survey.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>

namespace tilestride {

/// All that is known so far of one version of a level. Of a puzzle, only the result is.
struct SearchFindings {
    static constexpr std::chrono::seconds usualTime{5};

    /// At most one of these two.
    std::shared_ptr<const Stage> stage;
    std::optional<Error> unplayable;

    std::shared_ptr<const CourseResult> result;
    /// The limit of the search that gave `result`, and whether it was what ended that search.
    std::chrono::seconds timeGiven{};
    bool timedOut = false;
    /// The limit of a search while the level is in sight.
    std::chrono::seconds timeAllowed = usualTime;

    /// Of the winning run.
    std::optional<std::vector<JumpSlack>> slack;
    std::optional<Survey> survey;

    /// A search ran out of memory, or the like. No other is made of this version.
    bool isGivenUp = false;

    bool wantsSearchOf(std::chrono::seconds limit) const {
        return !isGivenUp &&
               (!result || (result->verdict == Verdict::Unknown && timeGiven < limit));
    }
    std::chrono::seconds longerTime() const {
        constexpr int growth = 6;
        return std::min<std::chrono::seconds>(timeGiven * growth, std::chrono::hours(1));
    }
};

} // namespace tilestride
