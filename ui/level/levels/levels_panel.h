#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class LevelThumbnails;
class LevelVerdicts;

/// All levels in their folders, with pictures and verdicts; and Go to Level, which searches it.
void installLevelsPanel(EditorContext& context, LevelThumbnails& thumbnails,
                        const LevelVerdicts& verdicts);

} // namespace tilestride::ui
