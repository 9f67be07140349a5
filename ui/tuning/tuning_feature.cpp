#include "ui/tuning/tuning_feature.h"

namespace tilestride::ui {

void installTuning(EditorContext& /*context*/) {}

} // namespace tilestride::ui
