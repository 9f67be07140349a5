#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The inspector, and the project's own property types.
void installInspector(EditorContext& context);

} // namespace tilestride::ui
