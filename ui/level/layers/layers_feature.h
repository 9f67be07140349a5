#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

void installLayers(EditorContext& context);

} // namespace tilestride::ui
