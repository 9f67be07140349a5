#include "ui/controls/controls_feature.h"

namespace tilestride::ui {

void installControls(EditorContext& /*context*/) {}

} // namespace tilestride::ui
