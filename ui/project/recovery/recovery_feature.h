#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// Recovery copies, the question at the end of a session, and the warning of a second editor.
void installRecovery(EditorContext& context);

/// Offers back what editors that no longer run have left. False if there is nothing.
bool offerRecovery(EditorContext& context);

} // namespace tilestride::ui
