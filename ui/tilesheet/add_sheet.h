#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// The action "sheet.add", and the same for images dropped on the window.
void installAddSheet(EditorContext& context);

} // namespace tilestride::ui
