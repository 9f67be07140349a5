#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Lists the saved stamps, to choose, rename and delete them.
void installStampsPanel(EditorContext& context);

} // namespace tilestride::ui
