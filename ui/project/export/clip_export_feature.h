#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The commands that write clips as a GIF or a packed sheet.
void installClipExport(EditorContext& context);

} // namespace tilestride::ui
