#pragma once

#include "core/anim/fraction.h"
#include "core/model/motion.h"

namespace tilestride {

/// How far along a value is when `progress` of its time has passed. Progress is kept within 0 to
/// 1, where the result is exactly 0 and 1; between them some curves overshoot. `Step` stays at 0
/// until the end. A Bézier's control points are kept within 0 to 1 in x, and ±100 in y.
double ease(const Easing& easing, double progress);

/// The same in whole numbers, for a simulation that must repeat exactly on every machine.
Fraction easeFraction(const Easing& easing, Fraction progress);

} // namespace tilestride
