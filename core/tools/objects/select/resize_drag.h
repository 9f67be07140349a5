#pragma once

#include "core/tools/objects/object_tool.h"
#include "core/tools/objects/select/grips.h"

namespace tilestride {

/// Changes the size of the selection, or its scale if the options say so. Shift keeps proportions.
std::unique_ptr<Drag> beginResize(const ObjectTool::Setup& setup, const GripFrame& frame,
                                  const Grip& grip, const PointerEvent& event);

} // namespace tilestride
