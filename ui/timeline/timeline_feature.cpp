#include "ui/timeline/timeline_feature.h"

namespace tilestride::ui {

void installTimeline(EditorContext& /*context*/) {}

} // namespace tilestride::ui
