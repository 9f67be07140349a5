#pragma once

#include "core/play/controls/controls.h"
#include "core/scene/game/game_state.h"

namespace tilestride {

/// The values and rows that a screen shows, but for those of the level in play.
MenuContent menuContent(const GameState& state, const ScreenDefinition& definition);

/// The first keys of each action, as `key_undo` for `puzzle_undo`.
ScreenValues keyNames(const Controls& controls);

} // namespace tilestride
