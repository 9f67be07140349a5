#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The sliders for how the player moves.
void installTuning(EditorContext& context);

} // namespace tilestride::ui
