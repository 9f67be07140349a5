#include "ui/objects/objects_feature.h"

namespace tilestride::ui {

void installObjects(EditorContext& /*context*/) {}

} // namespace tilestride::ui
