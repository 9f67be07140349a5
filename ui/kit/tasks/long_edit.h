#pragma once

#include "core/edit/document.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// As `Document::edit` and `Workspace::editLevel`, but the draft is changed in a task, so `edit`
/// must capture by value. False if the user cancels, or it fails.
bool runLongEdit(EditorContext& context, const std::string& label, const Edit& edit);
bool runLongLevelEdit(EditorContext& context, const std::string& label,
                      std::function<void(Level&)> edit);

} // namespace tilestride::ui
