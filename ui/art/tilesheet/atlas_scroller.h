#pragma once

class QWidget;

namespace tilestride::ui {

class AtlasView;

/// A widget that holds `view`, with a scroll bar wherever the sheet does not fit.
QWidget* withScrollBars(AtlasView* view);

} // namespace tilestride::ui
