#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The Level menu's commands for the list of levels and for a level's size.
void installLevelActions(EditorContext& context);

} // namespace tilestride::ui
