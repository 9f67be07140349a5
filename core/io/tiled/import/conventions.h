#pragma once

#include "core/model/collision.h"

#include <optional>

/// The properties that mark collision in a Tiled map. Their letter case does not matter.
namespace tilestride::tiled {

std::optional<CollisionKind> collisionNamed(std::string_view name);

/// Removes the true bool property that marks collision, and notes its spelling in `foreign`.
/// Of several, a hazard wins, then a one-way platform.
std::optional<CollisionKind> takeCollision(Properties& properties, Foreign& foreign);

/// The reverse of `takeCollision`.
void markLayerCollision(Properties& properties, const Foreign& foreign,
                        std::optional<CollisionKind> kind);

} // namespace tilestride::tiled
