#pragma once

#include "core/play/platformer/world.h"
#include "core/solve/budget.h"

namespace tilestride::solving {

/// Has a winning run walk, wait or ride where it can do without its jumps. It still wins, no later
/// and with no more deaths.
std::vector<Actions> withoutNeedlessJumps(const Stage& stage, std::vector<Actions> inputs,
                                          const Budget& budget);

} // namespace tilestride::solving
