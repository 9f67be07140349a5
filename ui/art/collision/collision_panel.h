#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The panel "collision", its actions, and "collision.edit", which opens it.
void installCollisionPanel(EditorContext& context);

} // namespace tilestride::ui
