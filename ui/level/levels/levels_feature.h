#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class LevelVerdicts;

/// The Level menu, the tabs, the world overview and the minimap.
void installLevels(EditorContext& context, const LevelVerdicts& verdicts);

} // namespace tilestride::ui
