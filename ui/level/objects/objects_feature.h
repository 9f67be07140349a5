#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The tools that place and change entities, with their commands and options.
void installObjects(EditorContext& context);

} // namespace tilestride::ui
