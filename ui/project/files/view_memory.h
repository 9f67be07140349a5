#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Brings back a project's tabs, current layer and zoom when it is opened again. These are kept in
/// the user's settings, not in the project, where they would only make noise in version control.
void installViewMemory(EditorContext& context);

} // namespace tilestride::ui
