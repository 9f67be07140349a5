#include "core/edit/ops/arrange_ops.h"

#include "core/edit/ops/entity_ops.h"
#include "core/scene/level_scene.h"

#include <numeric>
#include <ranges>
#include <unordered_set>

namespace tilestride {

namespace {

Vec2 unitAlong(ArrangeAxis axis) {
    return axis == ArrangeAxis::Horizontal ? Vec2{1, 0} : Vec2{0, 1};
}

double partAlong(Vec2 vector, ArrangeAxis axis) {
    return axis == ArrangeAxis::Horizontal ? vector.x : vector.y;
}

bool overlapOnLayer(const EntityView& a, const EntityView& b) {
    // Neighbours that only share an edge do not hide each other.
    constexpr double hair = 1e-6;
    return a.placement().bounds().grown(-hair).touches(b.placement().bounds());
}

/// Draws `moved` just in front of `passed`, or just behind it.
void restackBeside(ObjectLayer& layer, const EntityView& moved, const EntityView& passed,
                   bool inFront) {
    const auto from = layer.entities.indexOf(moved.entity().id).value_or(0);
    const auto beside = layer.entities.indexOf(passed.entity().id).value_or(0);
    std::int64_t depth = passed.get(field::depth);
    if (layer.sortByY) {
        constexpr std::int64_t deepest = std::numeric_limits<std::int64_t>::max() - 1;
        depth = std::clamp(depth, -deepest, deepest) + (inFront ? 1 : -1);
    }
    changeField(layer.entities.editAt(from), moved.prefab(), field::depth, depth);
    layer.entities.move(from, beside + (inFront ? 1 : 0) - (from < beside ? 1 : 0));
}

void restackLayer(const Project& project, ObjectLayer& layer,
                  const std::unordered_set<EntityId>& chosen, DepthMove move) {
    const bool inFront = move == DepthMove::Forward || move == DepthMove::ToFront;
    const bool allTheWay = move == DepthMove::ToBack || move == DepthMove::ToFront;
    const ObjectLayer before = layer;
    // From the end that they move towards, so that they keep their order among themselves.
    std::vector<EntityView> order = entitiesInDrawOrder(project, before);
    if (inFront) {
        std::ranges::reverse(order);
    }
    std::vector<EntityView> ahead;
    for (const EntityView& entity : order) {
        if (!chosen.contains(entity.entity().id)) {
            ahead.push_back(entity);
        } else if (allTheWay && !ahead.empty()) {
            restackBeside(layer, entity, ahead.front(), inFront);
        } else {
            const auto nearestFirst = std::views::reverse(ahead);
            const auto next = std::ranges::find_if(nearestFirst, [&](const EntityView& other) {
                return overlapOnLayer(entity, other);
            });
            if (next != nearestFirst.end()) {
                restackBeside(layer, entity, *next, inFront);
            }
        }
    }
}

} // namespace

Vec2 alignmentShift(const RectF& box, const RectF& target, ArrangeAxis axis, double share) {
    return (target.origin() - box.origin() + (target.size() - box.size()) * share) *
           unitAlong(axis);
}

std::vector<Vec2> distributionShifts(std::span<const RectF> boxes, ArrangeAxis axis) {
    std::vector<Vec2> shifts(boxes.size());
    if (boxes.size() < 3) {
        return shifts;
    }
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return partAlong(boxes[index].center(), axis); });
    double next = partAlong(boxes[order.front()].origin(), axis);
    double room = partAlong(boxes[order.back()].origin() + boxes[order.back()].size(), axis) - next;
    for (const RectF& box : boxes) {
        room -= partAlong(box.size(), axis);
    }
    for (const std::size_t index : std::span(order).first(order.size() - 1)) {
        shifts[index] = unitAlong(axis) * (next - partAlong(boxes[index].origin(), axis));
        next += partAlong(boxes[index].size(), axis) + room / static_cast<double>(boxes.size() - 1);
    }
    return shifts;
}

void mirrorEntity(Entity& entity, const Prefab* prefab, ArrangeAxis axis, Vec2 center) {
    const EntityView view(entity, prefab);
    const Placement before = view.placement();
    const auto mirrored = [&](Vec2 point, Vec2 about) {
        return point + (about - point) * unitAlong(axis) * 2;
    };
    if (view.has(component::sprite) || view.has(component::player)) {
        const Field<bool> flip = axis == ArrangeAxis::Horizontal ? field::flipX : field::flipY;
        changeField(entity, prefab, flip, !view.get(flip));
    }
    Points points = view.get(field::points);
    for (Vec2& point : points) {
        point = mirrored(point, before.box.center());
    }
    changeField(entity, prefab, field::points, std::move(points));
    changeField(entity, prefab, field::rotation, 0 - before.rotation);
    entity.position = entity.position + mirrored(before.bounds().center(), center) -
                      view.placement().bounds().center();
}

void restackEntities(Project& project, LevelId level, const std::vector<EntityId>& entities,
                     DepthMove move) {
    const std::unordered_set<EntityId> chosen(entities.begin(), entities.end());
    if (Level* edited = project.levels.edit(level)) {
        editEachLayer(edited->layers, [&](Layer& layer) {
            if (auto* objects = layer.as<ObjectLayer>()) {
                restackLayer(project, *objects, chosen, move);
            }
        });
    }
}

void moveEntitiesToLayer(Level& level, const std::vector<EntityId>& entities, LayerId layer) {
    const auto target = placedLayer(level, layer);
    if (target && !target->layer->as<ObjectLayer>()) {
        return;
    }
    const std::unordered_set<EntityId> chosen(entities.begin(), entities.end());
    std::vector<Entity> moved;
    std::vector<EntityId> movedIds;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        if (chosen.contains(entity.id) && placed.layer->id != layer) {
            moved.emplace_back(entity).position =
                entity.position + placed.style.offset - (target ? target->style.offset : Vec2{});
            movedIds.push_back(entity.id);
        }
    });
    removeEntities(level, movedIds);
    for (Entity& entity : moved) {
        addEntity(level, layer, std::move(entity));
    }
}

} // namespace tilestride
