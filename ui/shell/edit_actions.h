#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Undo, redo, and the commands that go to the panel with the focus.
void installEditActions(EditorContext& context);

} // namespace tilestride::ui
