#pragma once

#include "core/play/runs/run.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Says what a replay of the run will do, asks for a name, and adds it to the run's level.
void saveRunAsReplay(EditorContext& context, const Run& run);

} // namespace tilestride::ui
