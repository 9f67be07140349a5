#pragma once

#include "ui/kit/theme/theme.h"

#include <QPalette>

namespace tilestride::ui {

/// Beyond their usual meanings: Mid outlines controls, Dark separates panels, and Link is the
/// accent in a shade that reads as text or as a thin line.
QPalette themePalette(Theme theme);

} // namespace tilestride::ui
