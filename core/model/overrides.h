#pragma once

#include "core/model/entity.h"

#include <string_view>

namespace tilestride {

bool everyEntityHas(std::string_view name);

/// The fields in which `wanted` differs from `base`, and the components that only it has.
Components changedFields(const Components& wanted, const Components& base);

/// Gives the entity the fewest overrides that make `wanted` of its prefab, which may be null.
void setComponents(Entity& entity, const Components& wanted, const Prefab* prefab);

} // namespace tilestride
