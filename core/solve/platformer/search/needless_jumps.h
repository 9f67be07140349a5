#pragma once

#include "core/play/platformer/world.h"
#include "core/solve/budget.h"

namespace tilestride::solving {

/// Removes the jumps that a winning run can replace by walking, waiting or riding. The run still
/// wins, no later and with no more deaths.
std::vector<Actions> withoutNeedlessJumps(const Stage& stage, std::vector<Actions> inputs,
                                          const Budget& budget);

} // namespace tilestride::solving
