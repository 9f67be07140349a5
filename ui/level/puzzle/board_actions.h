#pragma once

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Adds to Level > Puzzle. Unless the spec says otherwise, it is enabled in a puzzle level.
QAction* addPuzzleAction(EditorContext& context, ActionSpec spec);

/// New puzzle levels, a level's mode, and turning a board.
void addBoardActions(EditorContext& context);

} // namespace tilestride::ui
