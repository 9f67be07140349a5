#pragma once

#include "ui/kit/context/editor_context.h"

class QStatusBar;

namespace tilestride::ui {

/// The tool's hint, the cell under the pointer and the zoom.
void installStatusLine(EditorContext& context, QStatusBar& bar);

} // namespace tilestride::ui
