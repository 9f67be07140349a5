#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class LevelThumbnails;

/// Shows the levels around the current one, dimmed. A double click enters one.
void installNeighbours(EditorContext& context, LevelThumbnails& thumbnails);

} // namespace tilestride::ui
