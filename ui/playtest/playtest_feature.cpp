#include "ui/playtest/playtest_feature.h"

namespace tilestride::ui {

void installPlaytest(EditorContext& /*context*/) {}

} // namespace tilestride::ui
