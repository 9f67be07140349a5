#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class TrustedScripts;

/// The console, the question of trust, and the commands and formats that scripts add. What it
/// returns lasts as long as the window.
const TrustedScripts& installScripts(EditorContext& context);

} // namespace tilestride::ui
