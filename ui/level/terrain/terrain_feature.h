#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The terrain tool, and setting terrains up.
void installTerrain(EditorContext& context);

} // namespace tilestride::ui
