#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The actions that add atlases, collections and loose images, and the same for dropped files.
void installAddSheet(EditorContext& context);

} // namespace tilestride::ui
