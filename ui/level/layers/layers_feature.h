#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The layers panel and the Layer menu.
void installLayers(EditorContext& context);

} // namespace tilestride::ui
