#pragma once

#include "core/tools/objects/object_tool_options.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

using SharedObjectOptions = std::shared_ptr<ObjectToolOptions>;

/// Snapping, what the handles change and what is drawn: as actions, and in the options bar.
void installObjectOptions(EditorContext& context, const SharedObjectOptions& options);

} // namespace tilestride::ui
