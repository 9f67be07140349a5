#pragma once

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Adds "tool.NAME" to the Tools menu and bar. It makes that tool current, and shows when it is.
QAction* addToolAction(EditorContext& context, const std::string& tool, ActionSpec spec);

} // namespace tilestride::ui
