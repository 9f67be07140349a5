#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// The command palette and rebindable keys. Comes after every other action has been added.
void installCommands(EditorContext& context);

} // namespace tilestride::ui
