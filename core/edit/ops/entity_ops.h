#pragma once

#include "core/model/entity_view.h"
#include "core/model/project.h"

namespace tilestride {

/// Where a new entity goes: `preferred` if it is an object layer that is shown and unlocked, else
/// the topmost such layer.
std::optional<PlacedLayer> layerForEntities(const Level& level, LayerId preferred);

/// Puts it in front. If `layer` is not in the level, an object layer of that id is made on top.
void addEntity(Level& level, LayerId layer, Entity entity);

/// These pass over ids that name nothing.
void moveEntities(Level& level, const std::vector<EntityId>& entities, Vec2 by);
void removeEntities(Level& level, const std::vector<EntityId>& entities);
/// Each copy goes in front on its original's layer. Gives the ids of the copies.
std::vector<EntityId> duplicateEntities(Level& level, const std::vector<EntityId>& entities,
                                        Vec2 offset, IdSource& ids);

/// Makes the entity's shape fill `box`, which is measured as its present `Placement::box` is.
/// `prefab` is the entity's own, or null.
void resizeEntity(Entity& entity, const Prefab* prefab, const RectF& box);

} // namespace tilestride
