#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The panel that lists the undo steps.
void installHistory(EditorContext& context);

} // namespace tilestride::ui
