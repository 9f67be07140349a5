#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// Selecting and moving cells, the clipboard, and finding and replacing tiles.
void installSelection(EditorContext& context);

} // namespace tilestride::ui
