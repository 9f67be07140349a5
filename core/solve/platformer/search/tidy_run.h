#pragma once

#include "core/play/platformer/world.h"
#include "core/solve/budget.h"

namespace tilestride::solving {

/// Removes unnecessary key changes and jumps from a winning run. It still wins, no later and with
/// no more deaths.
std::vector<Actions> tidiedRun(const Stage& stage, std::vector<Actions> inputs,
                               const Budget& budget);

} // namespace tilestride::solving
