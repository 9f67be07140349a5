#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The timeline panel and the Animation menu.
void installTimeline(EditorContext& context);

} // namespace tilestride::ui
