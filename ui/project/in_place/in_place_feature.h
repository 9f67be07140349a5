#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Keeps edits fit for another program's files, and adds Tiled's maps to any project. It comes
/// after the features that derive parts of an edit.
void installInPlace(EditorContext& context);

} // namespace tilestride::ui
