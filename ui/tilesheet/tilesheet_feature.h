#pragma once

#include "ui/context/editor_context.h"

namespace tilestride::ui {

/// The tilesheet panel, adding sheets, and tile collision.
void installTilesheets(EditorContext& context);

} // namespace tilestride::ui
