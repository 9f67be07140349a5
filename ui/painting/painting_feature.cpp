#include "ui/painting/painting_feature.h"

namespace tilestride::ui {

void installPainting(EditorContext& /*context*/) {}

} // namespace tilestride::ui
