#include "core/edit/ops/entity_ops.h"

#include "core/base/text.h"

#include <unordered_set>

namespace tilestride {

namespace {

/// Lets `change` edit each object layer, and tells it which entities are among `entities`.
template <class Change>
void editObjectLayers(Level& level, const std::vector<EntityId>& entities, const Change& change) {
    const std::unordered_set<EntityId> chosen(entities.begin(), entities.end());
    const auto isChosen = [&](const Entity& entity) { return chosen.contains(entity.id); };
    editEachLayer(level.layers, [&](Layer& layer) {
        if (auto* objects = layer.as<ObjectLayer>()) {
            change(objects->entities, isChosen);
        }
    });
}

Points pointsFittedTo(Points points, const RectF& box) {
    const RectF old = boundsOf(points);
    const Vec2 stretch{old.width > 0 ? box.width / old.width : 0,
                       old.height > 0 ? box.height / old.height : 0};
    for (Vec2& point : points) {
        point = box.origin() + (point - old.origin()) * stretch;
    }
    return points;
}

} // namespace

std::optional<PlacedLayer> layerForEntities(const Level& level, LayerId preferred) {
    std::optional<PlacedLayer> topmost;
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (placed.layer->as<ObjectLayer>() && placed.style.visible && !placed.style.locked) {
            if (placed.layer->id == preferred) {
                return placed;
            }
            topmost = placed;
        }
    }
    return topmost;
}

void addEntity(Level& level, LayerId layer, Entity entity) {
    if (!findLayer(level, layer)) {
        const auto layers = placedLayers(level);
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::any_of(
                layers, [&](const PlacedLayer& placed) { return placed.layer->name == name; });
        };
        level.layers.push_back(makeLayer(layer, uniqueName("Objects", isTaken), ObjectLayer{}));
    }
    if (auto* objects = editLayer(level, layer)->as<ObjectLayer>()) {
        objects->entities.add(std::move(entity));
    }
}

void moveEntities(Level& level, const std::vector<EntityId>& entities, Vec2 by) {
    editObjectLayers(level, entities, [&](Collection<Entity>& all, const auto& isChosen) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (isChosen(all[index])) {
                Entity& entity = all.editAt(index);
                entity.position = entity.position + by;
            }
        }
    });
}

void removeEntities(Level& level, const std::vector<EntityId>& entities) {
    editObjectLayers(level, entities,
                     [](Collection<Entity>& all, const auto& isChosen) { all.removeIf(isChosen); });
}

std::vector<EntityId> duplicateEntities(Level& level, const std::vector<EntityId>& entities,
                                        Vec2 offset, IdSource& ids) {
    std::vector<EntityId> copies;
    editObjectLayers(level, entities, [&](Collection<Entity>& all, const auto& isChosen) {
        const Collection<Entity> originals = all;
        for (const Entity& original : originals) {
            if (isChosen(original)) {
                Entity copy = original;
                copy.id = copies.emplace_back(ids.next<EntityId>());
                copy.position = copy.position + offset;
                // It holds the original's id in the file that it came from.
                copy.foreign = {};
                all.add(std::move(copy));
            }
        }
    });
    return copies;
}

void resizeEntity(Entity& entity, const Prefab* prefab, const RectF& box) {
    const EntityView view(entity, prefab);
    const Placement placement = view.placement();
    const ShapeKind kind = view.shapeKind();
    if (kind == ShapeKind::Point || box == placement.box) {
        return;
    }
    if (kind == ShapeKind::Polygon || kind == ShapeKind::Polyline) {
        setField(entity.components, field::points, pointsFittedTo(view.get(field::points), box));
        return;
    }
    entity.position = placement.transform().map(box.origin() + box.size() * view.get(field::pivot));
    setField(entity.components, field::size, box.size());
}

} // namespace tilestride
