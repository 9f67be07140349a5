#pragma once

#include "core/model/project.h"
#include "core/play/runs/run.h"

namespace tilestride {

/// Where a run's inputs take the player in a level as it is now. In the level's pixels.
struct Trail {
    /// The path of the player's middle. A respawn or a wrap begins a new stroke.
    std::vector<Points> strokes;
    Points deaths;
    /// The player after the last tick.
    RectF end;
    bool won = false;
    /// Fewer than the run's, if it wins early.
    std::int64_t ticks = 0;
    std::uint64_t endHash = 0;

    friend bool operator==(const Trail&, const Trail&) = default;
};

/// Fails if the run's level is gone or has no spawn.
Result<Trail> traceRun(const Project& project, const Run& run);
/// What a replay of the run would do: it begins at the spawn, wherever the run began.
Result<Trail> traceAsReplay(const Project& project, Run run);

/// Fails if the replay's inputs cannot be read.
Result<Run> runOfReplay(LevelId level, const Replay& replay);

} // namespace tilestride
