#pragma once

#include "core/tools/paint/paint_options.h"
#include "ui/kit/context/editor_context.h"

#include <memory>

namespace tilestride::ui {

/// Cut, copy and paste of cells and entities, through the system's clipboard.
void installClipboard(EditorContext& context, const std::shared_ptr<PaintOptions>& options);

} // namespace tilestride::ui
