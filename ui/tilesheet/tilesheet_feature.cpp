#include "ui/tilesheet/tilesheet_feature.h"

namespace tilestride::ui {

void installTilesheets(EditorContext& /*context*/) {}

} // namespace tilestride::ui
