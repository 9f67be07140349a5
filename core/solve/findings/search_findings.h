#pragma once

#include "core/solve/platformer/course_solver.h"
#include "core/solve/platformer/jumps/jump_slack.h"
#include "core/solve/platformer/survey.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>

namespace tilestride {

/// The solver's results so far for one version of a level. For a puzzle, only `result` is set.
struct SearchFindings {
    static constexpr std::chrono::seconds usualTime{5};

    /// At most one of these two.
    std::shared_ptr<const Stage> stage;
    std::optional<Error> unplayable;

    std::shared_ptr<const CourseResult> result;
    /// The time limit of the search that gave `result`, and whether it ran out.
    std::chrono::seconds timeGiven{};
    bool timedOut = false;
    /// The time limit for a search while this is the current level.
    std::chrono::seconds timeAllowed = usualTime;

    /// The timing slack of each jump in the winning run.
    std::optional<std::vector<JumpSlack>> slack;
    std::optional<Survey> survey;

    /// A search failed, for example for lack of memory. This version is not searched again.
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
