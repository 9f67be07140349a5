#pragma once

#include "core/play/platformer/stage.h"
#include "core/solve/budget.h"

namespace tilestride::solving {

/// The tops of all that stays still and bears weight, where the player has room to stand unharmed,
/// cut into pieces of up to half the player's width. In a huge level it begins at the spawn, and
/// stops at `most` pieces or at the end of the budget.
std::vector<Collider> findGround(const Stage& stage, const Budget& budget, std::size_t most);

} // namespace tilestride::solving
