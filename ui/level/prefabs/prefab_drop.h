#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Lets the level take prefabs that are dragged from the palette.
void acceptPrefabDrops(EditorContext& context);

} // namespace tilestride::ui
