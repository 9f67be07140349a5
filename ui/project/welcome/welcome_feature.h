#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The welcome page, which `file.welcome` shows and any change of the project puts away.
void installWelcome(EditorContext& context);

} // namespace tilestride::ui
