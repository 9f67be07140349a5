#pragma once

#include "core/base/result.h"
#include "core/model/project.h"
#include "core/solve/solve_options.h"

namespace tilestride {

/// Searches a level of either mode. Fails if it cannot be played; the caller fills in the place.
Result<SolveResult> solveLevel(const Project& project, const Level& level,
                               const SolveOptions& options = {});

} // namespace tilestride
