#pragma once

#include "core/scene/draw_list.h"

namespace tilestride {

enum class BoardPart { Exterior, Wall, Floor, Goal, Box, BoxOnGoal, Player };

/// Its key in `Project::skin`.
const char* skinKey(BoardPart part);

/// What the project's skin shows for a part at `time`. No picture, if it has the built-in look.
TileLook skinLook(const Project& project, BoardPart part, Time time);

} // namespace tilestride
