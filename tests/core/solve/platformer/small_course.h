#pragma once

#include "core/play/platformer/world.h"
#include "tests/support/dice.h"

namespace tilestride::test {

/// A level of 7 x 4 cells whose player moves in such long strides that it has few states.
Project smallCourse();
/// With blocks, a goal, and one of the game's other things or settings, chosen by `kind`.
Project randomSmallCourse(Dice& dice, int kind);
inline constexpr int smallCourseKinds = 9;

/// The input numbered from 0 to 15.
Actions inputNumbered(int number);

struct PlainAnswer {
    bool wins = false;
    /// Every place of the living player's corner, if it cannot win.
    std::set<std::pair<Fixed, Fixed>> places;
};

/// A search with no cleverness: all sixteen inputs and whole worlds. What moves repeats in six
/// ticks.
PlainAnswer searchPlainly(const Stage& stage);

} // namespace tilestride::test
