#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// Keyframes: the dope sheet, auto-key, and paths in the level.
void installMotion(EditorContext& context);

} // namespace tilestride::ui
