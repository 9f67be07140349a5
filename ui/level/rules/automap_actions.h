#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Tiled's automapping, on command or while drawing.
void installAutomapping(EditorContext& context);

} // namespace tilestride::ui
