#pragma once

#include "core/tools/motion/dope_layout.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Gives the layout as it is now: the view may zoom or scroll in the middle of a drag.
using DopeLayoutSource = std::function<DopeLayout()>;

/// Positions are in the view's pixels. Returns null if the press starts no drag.
std::unique_ptr<Drag> pressDopeSheet(KeyEditor& editor, const DopeLayoutSource& layout,
                                     const PointerEvent& event);

} // namespace tilestride
