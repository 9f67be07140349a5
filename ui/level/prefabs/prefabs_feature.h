#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The palette of prefabs.
void installPrefabs(EditorContext& context);

} // namespace tilestride::ui
