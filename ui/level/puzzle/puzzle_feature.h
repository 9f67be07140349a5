#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Editing box-pushing boards: their tools, warnings, skin and solver.
void installPuzzles(EditorContext& context);

} // namespace tilestride::ui
