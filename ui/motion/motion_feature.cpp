#include "ui/motion/motion_feature.h"

namespace tilestride::ui {

void installMotion(EditorContext& /*context*/) {}

} // namespace tilestride::ui
