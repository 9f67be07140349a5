#pragma once

#include "core/play/platformer/stage.h"

#include <stop_token>
#include <string_view>
#include <vector>

namespace tilestride {

/// A press is moved by at most this many ticks each way.
inline constexpr int mostSlack = 15;

/// How much the timing of one jump of a run matters.
///
/// Playing the rest of the run with one press moved would say little, since every later key was
/// timed for the old landing. So a moved jump counts as working if it gets the player to the same
/// place: the same moving platform, spring or enemy, or ground from which the old landing is a
/// plain walk away; or if it wins. Up to the press the player steers as in the run. In the air a
/// few ways of steering are tried, each with the game's own `step`. Every tick that is counted has
/// thus been seen to work, though a cleverer player might find more.
struct JumpSlack {
    /// The tick of the take-off, from 1.
    std::int64_t tick = 0;
    /// The middle of the player's feet from take-off to landing, in the level's pixels.
    std::vector<Vec2> feet;
    int earlier = 0;
    int later = 0;

    /// The number of ticks in a row at which the press works.
    int window() const { return earlier + 1 + later; }
    bool isFramePerfect() const { return window() == 1; }
    /// Whether the window may be wider than was tried.
    bool isOpenEnded() const { return std::max(earlier, later) == mostSlack; }
    friend bool operator==(const JumpSlack&, const JumpSlack&) = default;
};

/// For each jump in the text of an inputs file that does not end in death. Nothing, if the text
/// cannot be read.
std::vector<JumpSlack> jumpSlack(const Stage& stage, std::string_view inputs,
                                 const std::stop_token& stop = {});

} // namespace tilestride
