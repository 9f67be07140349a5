#pragma once

#include "core/model/project.h"
#include "core/play/input.h"
#include "tests/support/dice.h"

namespace tilestride::test {

/// `flatCourse`, strewn with things to meet, with either preset. It has no goal.
Project obstacleCourse(Dice& dice);
/// One for each tick: keys held for a while each, mostly to the right.
std::vector<Actions> buttonMashing(Dice& dice, std::size_t ticks);

} // namespace tilestride::test
