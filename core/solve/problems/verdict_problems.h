#pragma once

#include "core/solve/platformer/course_solver.h"
#include "core/solve/problems/problem.h"

namespace tilestride {

/// What a search's verdict adds to a level's problems. A puzzle's result has no `closest`.
std::optional<Problem> verdictProblem(LevelId level, const CourseResult& result);

} // namespace tilestride
