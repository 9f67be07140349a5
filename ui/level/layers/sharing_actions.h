#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Commands that take a layer to other levels, or away from them.
void addSharingActions(EditorContext& context);

} // namespace tilestride::ui
