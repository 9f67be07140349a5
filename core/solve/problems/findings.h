#pragma once

#include "core/solve/problems/problem.h"

#include <utility>

namespace tilestride {

/// What the validators make of one level, or of what the levels share.
struct Findings {
    Problems problems;
    /// Each is a problem only if no level has that entity. It is settled later, so that a level's
    /// findings outlast edits to other levels.
    std::vector<std::pair<EntityId, Problem>> unlessEntityExists;
    /// The level can be played, and has something to win.
    bool isPlayable = false;
    bool hasWinningReplay = false;

    void add(Problem problem) { problems.push_back(std::move(problem)); }
};

} // namespace tilestride
