#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Draws an arrow in the level for each reference from one entity to another.
void installReferenceArrows(EditorContext& context);

} // namespace tilestride::ui
