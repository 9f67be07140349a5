#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The current level's objects as a tree, in step with the selection.
void installObjectsPanel(EditorContext& context);

} // namespace tilestride::ui
