#pragma once

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Adds a toggle whose state the settings keep under its id, and restores that state at once.
/// `spec.checked` reads the state, and `set` changes it.
void addRememberedToggle(EditorContext& context, ActionSpec spec,
                         const std::function<void(bool)>& set);

} // namespace tilestride::ui
