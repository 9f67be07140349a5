#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The tilesheet panel, the commands for sheets, tile collision, and the watch on image files.
void installTilesheets(EditorContext& context);

} // namespace tilestride::ui
