#include "ui/clip_export/clip_export_feature.h"

namespace tilestride::ui {

void installClipExport(EditorContext& /*context*/) {}

} // namespace tilestride::ui
