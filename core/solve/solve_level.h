#pragma once

#include "core/solve/problems/findings.h"
#include "core/solve/solve_options.h"

namespace tilestride {

/// What the editor can find out about levels of one mode. Games do not link it, so it is apart from
/// the mode's `Ruleset`.
struct ModeSolver {
    Result<SolveResult> (&solve)(const Project&, const Level&, const SolveOptions&);
    void (&checkLevel)(const Project&, const Level&, Findings&);
    void (&checkReplays)(const Project&, const Level&, Findings&, const std::stop_token&);
};

ModeSolver solverOf(const Level& level);

/// Searches a level of any mode. Fails if it cannot be played; the caller fills in the place.
Result<SolveResult> solveLevel(const Project& project, const Level& level,
                               const SolveOptions& options = {});

} // namespace tilestride
