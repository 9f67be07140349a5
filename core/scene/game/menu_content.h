#pragma once

#include "core/scene/game/game_state.h"

namespace tilestride {

/// The values and rows that a screen shows, but for those of the level in play.
MenuContent menuContent(const GameState& state, const ScreenDefinition& definition);

} // namespace tilestride
