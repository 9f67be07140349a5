#pragma once

#include "ui/kit/context/editor_context.h"
#include "ui/kit/theme/theme.h"

namespace tilestride::ui {

class PanelLayout;

Theme chosenTheme(const QSettings& settings);

/// The theme, hiding and resetting the panels, and About.
void installAppearanceActions(EditorContext& context, PanelLayout& panels);

} // namespace tilestride::ui
