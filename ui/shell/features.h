#pragma once

#include "ui/kit/context/editor_context.h"

class QStatusBar;

namespace tilestride::ui {

/// Puts every part of the editor into a window. The order is that of tabs and of equal menu groups.
void installFeatures(EditorContext& context, QStatusBar& statusBar);

} // namespace tilestride::ui
