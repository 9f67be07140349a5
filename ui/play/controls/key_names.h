#pragma once

#include "core/play/controls/button.h"

class QKeyEvent;
class QMouseEvent;

namespace tilestride::ui {

/// Nothing for a key that the controls have no name for.
std::optional<KeyButton> keyOf(const QKeyEvent& event);
std::optional<MouseInput> mouseInputOf(const QMouseEvent& event);

} // namespace tilestride::ui
