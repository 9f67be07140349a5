#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Draws the names, points, radii and chosen fields of objects in the level.
void installFieldOverlay(EditorContext& context);

} // namespace tilestride::ui
