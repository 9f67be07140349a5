#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The Level menu, the tabs, the world overview and the minimap.
void installLevels(EditorContext& context);

} // namespace tilestride::ui
