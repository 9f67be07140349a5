#pragma once

#include "core/tools/objects/object_tool_options.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The menu of a right click with an object tool.
void installObjectMenu(EditorContext& context, const ObjectToolOptions& options);

} // namespace tilestride::ui
