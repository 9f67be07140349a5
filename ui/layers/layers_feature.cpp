#include "ui/layers/layers_feature.h"

namespace tilestride::ui {

void installLayers(EditorContext& /*context*/) {}

} // namespace tilestride::ui
