#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The dialog that rebinds the game's controls, also during play. Comes after `installPlaytest`.
void installControls(EditorContext& context);

} // namespace tilestride::ui
