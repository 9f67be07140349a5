#pragma once

#include "core/play/platformer/world.h"
#include "core/solve/budget.h"

namespace tilestride::solving {

/// Takes the key changes and jumps that a winning run can do without out of it. It still wins, no
/// later and with no more deaths.
std::vector<Actions> tidiedRun(const Stage& stage, std::vector<Actions> inputs,
                               const Budget& budget);

} // namespace tilestride::solving
