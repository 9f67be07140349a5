#include "ui/terrain/terrain_feature.h"

namespace tilestride::ui {

void installTerrain(EditorContext& /*context*/) {}

} // namespace tilestride::ui
