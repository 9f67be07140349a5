#include "core/solve/problems/verdict_problems.h"

#include "core/base/text.h"

namespace tilestride {

std::optional<Problem> verdictProblem(LevelId level, const CourseResult& result) {
    if (result.verdict == Verdict::Beatable) {
        return std::nullopt;
    }
    ProblemPlace place{level};
    if (result.closest) {
        place.player = result.closest->player;
    }
    if (result.verdict == Verdict::Impossible) {
        return Problem{Severity::Error,
                       "impossible",
                       {translatable("The level is impossible: no run wins")},
                       place};
    }
    return Problem{
        Severity::Warning,
        "undecided",
        {translatable("The search found no win in time; a winning replay would settle it")},
        place};
}

} // namespace tilestride
