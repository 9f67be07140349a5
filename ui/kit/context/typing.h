#pragma once

namespace tilestride::ui {

/// Commits the text field being edited, as if it had lost the focus.
void finishTyping();

} // namespace tilestride::ui
