#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

class GhostTrail;
class PlayView;

/// The Play menu: starting and stopping, the time controls, the trail and the replays.
void addPlayActions(EditorContext& context, PlayView& view, GhostTrail& ghost);

} // namespace tilestride::ui
