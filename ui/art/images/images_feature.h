#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Reloading images that change on disk, and relinking those that are missing.
void installImages(EditorContext& context);

} // namespace tilestride::ui
