#pragma once

#include "core/tools/selection/cell_mover.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Cut, copy, paste, flip and turn for the selected cells of a value layer or a puzzle's board.
void installValueActions(EditorContext& context, const std::shared_ptr<CellMover>& mover,
                         const std::shared_ptr<PaintOptions>& options);

} // namespace tilestride::ui
