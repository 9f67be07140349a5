#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Find in Project, and renaming everywhere.
void installFind(EditorContext& context);

} // namespace tilestride::ui
