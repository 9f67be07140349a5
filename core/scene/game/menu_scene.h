#pragma once

#include "core/play/screens/menu.h"
#include "core/scene/draw_list.h"

namespace tilestride {

/// A screen's entities, in the screen's pixels. `values` fill their text.
DrawList drawMenu(const Menu& menu, const ScreenValues& values, Size screen);

} // namespace tilestride
