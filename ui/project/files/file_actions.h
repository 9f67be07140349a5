#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The File menu, and opening what is dropped on the window.
void installFileActions(EditorContext& context);

} // namespace tilestride::ui
