#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class LevelVerdicts;
class PlayHost;

/// Proving that levels can be beaten, while they are drawn. It keeps `verdicts` up to date.
void installReach(EditorContext& context, PlayHost& host, LevelVerdicts& verdicts);

} // namespace tilestride::ui
