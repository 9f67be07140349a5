#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Copies a board as text, and pastes a board or moves.
void addBoardClipboard(EditorContext& context);

} // namespace tilestride::ui
