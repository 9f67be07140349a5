#pragma once

namespace tilestride::ui {

/// Has the field that is being typed in give its text to the project, as leaving it would.
void finishTyping();

} // namespace tilestride::ui
