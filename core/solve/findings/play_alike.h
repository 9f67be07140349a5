#pragma once

#include "core/model/project.h"

/// Whether an edit can have changed how a level plays. In doubt, it can. Both skip whatever the two
/// versions still share.
namespace tilestride {

/// Of all that a platformer level takes from its project. A puzzle takes nothing.
bool surroundingsPlayAlike(const Project& a, const Project& b);

/// Of two versions of a level, in surroundings that play alike to `project`. Names, replays, looks
/// and layers that nothing collides with make no difference.
bool levelsPlayAlike(const Project& project, const Level& a, const Level& b);

} // namespace tilestride
