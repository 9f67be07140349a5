#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Painting in value layers, and the Values panel. After `installPainting` and `installLayers`.
void installValues(EditorContext& context);

} // namespace tilestride::ui
