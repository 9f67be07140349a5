#pragma once

#include "core/play/platformer/stage.h"
#include "core/solve/solve_options.h"

namespace tilestride {

enum class Access {
    Reached,
    /// It can be reached, and from there the player can neither win nor die. This is proved.
    Trap,
    /// It can be reached, and a survey that was not exhaustive found no win or death from there.
    DeadEnd,
    /// Proved if the survey is exhaustive; otherwise no way there was found.
    Unreached
};

/// A stretch of ground that the player fits on, in the level's pixels, from left to right.
struct Ledge {
    Vec2 from;
    Vec2 to;
    Access access = Access::Unreached;

    friend bool operator==(const Ledge&, const Ledge&) = default;
};

/// A coin, a goal or a door.
struct Prize {
    EntityId entity;
    Role role = Role::Coin;
    RectF bounds;
};

/// Where the player can go in a platformer level.
struct Survey {
    /// Whether every state was tried.
    bool exhaustive = false;
    /// Ground that stays still. A level without a goal or a door has no traps or dead ends.
    std::vector<Ledge> ground;
    /// What moves is where it starts.
    std::vector<Prize> unreached;
};

/// Unlike `solveCourse`, this goes on past a win. When time or memory runs out, it gives what it
/// has. It reports no progress. `knownRun`, the text of an inputs file, shows it a way that it
/// might not find by itself.
Survey surveyCourse(const Stage& stage, const SolveOptions& options = {},
                    std::string_view knownRun = {});

} // namespace tilestride
