#include "ui/selection/selection_feature.h"

namespace tilestride::ui {

void installSelection(EditorContext& /*context*/) {}

} // namespace tilestride::ui
