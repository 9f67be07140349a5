#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class PlayHost;

/// Playing the level inside the window. The host lasts as long as the window.
PlayHost& installPlaytest(EditorContext& context);

} // namespace tilestride::ui
