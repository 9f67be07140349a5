#include "ui/inspector/inspector_feature.h"

namespace tilestride::ui {

void installInspector(EditorContext& /*context*/) {}

} // namespace tilestride::ui
