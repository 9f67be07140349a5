#pragma once

#include "core/model/entity_view.h"
#include "core/model/project.h"

namespace tilestride {

/// Where a new entity goes: `preferred` if it is an object layer that is shown and unlocked, else
/// the topmost such layer.
std::optional<PlacedLayer> layerForEntities(const Level& level, LayerId preferred);

/// Puts it in front. If `layer` is not in the level, an object layer of that id is made on top.
void addEntity(Level& level, LayerId layer, Entity entity);

/// These ignore unknown ids.
void moveEntities(Level& level, const std::vector<EntityId>& entities, Vec2 by);
void removeEntities(Level& level, const std::vector<EntityId>& entities);
/// Each copy goes in front on its original's layer. Gives the ids of the copies.
std::vector<EntityId> duplicateEntities(Level& level, const std::vector<EntityId>& entities,
                                        Vec2 offset, IdSource& ids);

/// Makes the entity's shape fill `box`, which is measured as its present `Placement::box` is.
/// `prefab` is the entity's own, or null.
void resizeEntity(Entity& entity, const Prefab* prefab, const RectF& box);

/// Lets `change` edit each of `entities`, given its prefab (or null) and its layer's offset.
void changeEntities(Project& project, LevelId level, const std::vector<EntityId>& entities,
                    const std::function<void(Entity&, const Prefab*, Vec2 offset)>& change);

/// Sets the field, storing an override only if the value differs from the inherited one.
void changeField(Entity& entity, const Prefab* prefab, std::string_view component,
                 std::string_view name, Value value);
template <class T>
void changeField(Entity& entity, const Prefab* prefab, Field<T> field,
                 std::type_identity_t<T> value) {
    changeField(entity, prefab, field.component, field.name, {std::move(value)});
}

/// Writes those parts of `placement` that differ from the entity's. A new box resizes it.
void setPlacement(Entity& entity, const Prefab* prefab, const Placement& placement);

/// The minimum for a polygon or a polyline.
constexpr std::size_t fewestVertices(ShapeKind kind) {
    return kind == ShapeKind::Polygon ? 3 : 2;
}

/// The entities that a value refers to, however deeply it is nested.
std::vector<EntityId> entitiesNamedBy(const Value& value);

} // namespace tilestride
