#include "ui/levels/levels_feature.h"

namespace tilestride::ui {

void installLevels(EditorContext& /*context*/) {}

} // namespace tilestride::ui
