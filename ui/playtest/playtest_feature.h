#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// Playing the level inside the window.
void installPlaytest(EditorContext& context);

} // namespace tilestride::ui
