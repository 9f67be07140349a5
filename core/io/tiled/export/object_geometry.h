#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/model/entity_view.h"

namespace tilestride::tiled {

/// The tile that stands for an entity's sprite, flipped as it is seen. Empty if none can.
Cell cellShownBy(const EntityView& entity, const Project& project);

/// Sets the object's shape, position, size, rotation and points. Tiled has neither scale nor pivot,
/// so both are worked into those. Says whether the object still turns and grows as the entity does.
bool placeObject(Object& object, const EntityView& entity, const Cell& cell, const Project& project,
                 const Grid& grid);

} // namespace tilestride::tiled
