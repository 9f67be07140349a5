#pragma once

#include "core/model/layer.h"

#include <span>

/// A copy needs ids of its own. References between the copied entities follow the copies.
namespace tilestride {

void renewIds(std::span<Entity> entities, IdSource& ids);
void renewIds(std::vector<Layer>& layers, IdSource& ids);

} // namespace tilestride
