#pragma once

#include "core/tools/paint/paint_options.h"
#include "ui/kit/context/editor_context.h"

#include <memory>

namespace tilestride::ui {

/// Editing box-pushing boards: their tools, warnings, skin and solver.
void installPuzzles(EditorContext& context, const std::shared_ptr<const PaintOptions>& options);

} // namespace tilestride::ui
