#pragma once

#include "core/play/platformer/stage.h"
#include "core/solve/solve_options.h"

namespace tilestride {

enum class Access {
    Reached,
    /// It can be reached, and from there the player can neither win nor die. This is proved.
    Trap,
    /// Proved if the survey is exhaustive; otherwise no way there was found.
    Unreached
};

/// A stretch of ground that the player fits on, in the level's pixels, from left to right.
struct Ledge {
    Vec2 from;
    Vec2 to;
    Access access = Access::Unreached;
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
    std::vector<Ledge> ground;
    std::vector<Prize> unreached;
};

/// Unlike `solveCourse`, this goes on past a win. When time or memory runs out, it gives what it
/// has.
Survey surveyCourse(const Stage& stage, const SolveOptions& options = {});

} // namespace tilestride
