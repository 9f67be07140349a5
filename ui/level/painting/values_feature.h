#pragma once

#include "core/tools/paint/paint_options.h"
#include "ui/kit/context/editor_context.h"

#include <memory>

namespace tilestride::ui {

/// Painting in value layers, and the Values panel. After `installPainting` and `installLayers`.
void installValues(EditorContext& context, const std::shared_ptr<const PaintOptions>& options);

} // namespace tilestride::ui
