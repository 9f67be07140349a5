#include "ui/prefabs/prefabs_feature.h"

namespace tilestride::ui {

void installPrefabs(EditorContext& /*context*/) {}

} // namespace tilestride::ui
