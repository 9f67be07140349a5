#pragma once

#include "core/model/level.h"

#include <span>

/// A copy needs ids of its own. References between the copied entities follow the copies.
namespace tilestride {

void renewIds(std::span<Entity> entities, IdSource& ids);
void renewIds(std::vector<Layer>& layers, IdSource& ids);
/// All that is in the level; its own id stays.
void renewIds(Level& level, IdSource& ids);

} // namespace tilestride
