#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// The tools that paint tiles, with their commands and options.
void installPainting(EditorContext& context);

} // namespace tilestride::ui
