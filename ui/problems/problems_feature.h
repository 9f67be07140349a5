#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

class LevelVerdicts;

/// The Problems panel, and its count in the status bar.
void installProblems(EditorContext& context, const LevelVerdicts& verdicts);

} // namespace tilestride::ui
