#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class LevelVerdicts;
class PlayHost;

/// Proving that levels can be beaten, while they are drawn. The verdicts last as long as the
/// window.
LevelVerdicts& installReach(EditorContext& context, PlayHost& host);

} // namespace tilestride::ui
