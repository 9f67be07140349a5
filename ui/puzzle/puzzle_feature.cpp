#include "ui/puzzle/puzzle_feature.h"

namespace tilestride::ui {

void installPuzzles(EditorContext& /*context*/) {}

} // namespace tilestride::ui
