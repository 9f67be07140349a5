#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// Puts every part of the editor into a window. The order is that of tabs and of equal menu groups.
void installFeatures(EditorContext& context);

} // namespace tilestride::ui
