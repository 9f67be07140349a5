#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Flip, rotate, depth, align, distribute, opacity and layer, for the selected entities.
void installArrangeActions(EditorContext& context);

} // namespace tilestride::ui
