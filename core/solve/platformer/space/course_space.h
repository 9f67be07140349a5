#pragma once

#include "core/play/platformer/course_state.h"

namespace tilestride::solving {

/// Time that is left out of states.
inline constexpr Rhythm timeless;
/// Time that never comes round again.
inline constexpr Rhythm endless{.start = std::numeric_limits<std::uint32_t>::max()};

/// Whether coins that move count among the movers. They have no bearing on a win.
enum class MovingCoins { Ignored, Counted };

/// Of all movers together: `endless`, if their common period is too long to search.
Rhythm commonRhythm(const Stage& stage, MovingCoins coins);
/// Whether what moves may have a part in the next step. If it has none in any state of a
/// `timeless` search, that search has missed nothing.
bool mayMeetMover(const Stage& stage, const World& world, MovingCoins coins);

/// A copy on which `step` gives the same results sooner.
Stage chartedStage(const Stage& stage);

} // namespace tilestride::solving
