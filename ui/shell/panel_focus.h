#pragma once

#include "ui/kit/context/editor_context.h"

class QStackedWidget;

namespace tilestride::ui {

/// Commands that move the keyboard's focus among the panels, and back to `pages` in the middle.
/// Every panel must have been added.
void installPanelFocus(EditorContext& context, QStackedWidget& pages);

/// The panel that holds `widget`, if it lies behind another's tab. Qt counts such a one as visible.
const QWidget* coveredPanelOf(const QWidget* widget);

} // namespace tilestride::ui
