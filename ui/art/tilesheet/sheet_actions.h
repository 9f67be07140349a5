#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Renaming, slicing, offsetting and removing the current sheet, and showing its properties.
void installSheetActions(EditorContext& context);

} // namespace tilestride::ui
