#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class PrefabPalette;

/// The commands on the current prefab, and on the selected instances.
void addPrefabActions(EditorContext& context, PrefabPalette* palette);

} // namespace tilestride::ui
