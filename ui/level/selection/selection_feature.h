#pragma once

#include "core/tools/paint/paint_options.h"
#include "ui/kit/context/editor_context.h"

#include <memory>

namespace tilestride::ui {

/// The tools that select cells, the clipboard, and finding and replacing a tile.
void installSelection(EditorContext& context, const std::shared_ptr<PaintOptions>& options);

} // namespace tilestride::ui
