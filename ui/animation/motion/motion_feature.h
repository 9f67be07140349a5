#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The Keyframes panel, and the paths and the auto-key sign in the level.
void installMotion(EditorContext& context);

} // namespace tilestride::ui
