#include "core/tools/objects/entity_picking.h"

#include "core/base/collection_indices.h"
#include "core/scene/entity_index.h"
#include "core/scene/level_scene.h"

#include <numbers>

namespace tilestride {

namespace {

/// On screen, how far from a point or a line the pointer still finds it.
constexpr double pickReach = 5;

/// A circle whose halves are pulled apart.
Points capsuleIn(const RectF& box) {
    const double diameter = std::min(box.width, box.height);
    const Vec2 apart = (box.size() - Vec2{diameter, diameter}) / 2;
    Points points = ellipseIn(RectF{}.grown(diameter / 2));
    for (Vec2& point : points) {
        point = box.center() + point +
                Vec2{std::copysign(apart.x, point.x), std::copysign(apart.y, point.y)};
    }
    return points;
}

bool segmentTouches(Vec2 a, Vec2 b, const RectF& area) {
    if (!area.touches(RectF::spanning(a, b))) {
        return false;
    }
    const Vec2 normal{a.y - b.y, b.x - a.x};
    const Vec2 apart = (area.center() - a) * normal;
    return std::abs(apart.x + apart.y) <=
           (std::abs(normal.x) * area.width + std::abs(normal.y) * area.height) / 2;
}

bool pathTouches(const PathOverlay& path, const RectF& area) {
    if (path.points.empty()) {
        return false;
    }
    const Vec2 probe = area.center();
    bool inside = false;
    Vec2 a = path.closed ? path.points.back() : path.points.front();
    for (const Vec2 b : path.points) {
        if (segmentTouches(a, b, area)) {
            return true;
        }
        if ((a.y > probe.y) != (b.y > probe.y) &&
            probe.x < a.x + (b.x - a.x) * (probe.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
        a = b;
    }
    return path.closed && inside;
}

/// Back to front, those that `choose(placed, objects)` gives for each layer that can be edited.
template <class Chooser>
std::vector<PlacedEntity> editableChoice(const Level& level, Time time, const Chooser& choose) {
    std::vector<PlacedEntity> entities;
    for (const PlacedLayer& placed : placedLayers(level)) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (objects && placed.style.visible && !placed.style.locked) {
            const Transform projection = placed.grid.projection();
            for (const EntityView& view : choose(placed, *objects)) {
                entities.push_back({view, placed.style.offset, time, projection});
            }
        }
    }
    return entities;
}

/// At least those whose bounds touch `area`.
std::vector<PlacedEntity> editableAround(const Project& project, const Level& level,
                                         const RectF& area, Time time, EntityIndex* kept) {
    EntityIndex fresh;
    EntityIndex& index = kept ? *kept : fresh;
    return editableChoice(level, time, [&](const PlacedLayer& placed, const ObjectLayer& objects) {
        return entitiesInDrawOrder(
            project, objects,
            index.candidates(project, level, placed, area.translated(-placed.style.offset)));
    });
}

} // namespace

Placement PlacedEntity::placement() const {
    return placementAt(view, time);
}

Transform PlacedEntity::transform() const {
    return Transform::translation(offset) * shapeTransform(view, placement(), projection);
}

RectF PlacedEntity::bounds() const {
    const Placement placed = placement();
    return (Transform::translation(offset) * shapeTransform(view, placed, projection))
        .mapBounds(placed.box);
}

bool PlacedEntity::isProjected() const {
    return projection != Transform{} && liesOnGround(view);
}

Placement PlacedEntity::repivoted(Placement placement) const {
    if (isProjected()) {
        const Vec2 pivot = placement.box.origin() + placement.box.size() * view.get(field::pivot);
        placement.position = shapeTransform(view, placement, projection).map(pivot);
        placement.box =
            RectF::at(-placement.box.size() * view.get(field::pivot), placement.box.size());
    }
    return placement;
}

PathOverlay PlacedEntity::outline(double screenPixel) const {
    const ShapeKind kind = view.shapeKind();
    const Placement placed = placement();
    const RectF& box = placed.box;
    if (kind == ShapeKind::Point || box.size() == Vec2{}) {
        // Well outside the dot that marks it.
        constexpr double ringRadius = 10;
        return {.points = ellipseIn(bounds().grown(ringRadius * screenPixel)), .filled = true};
    }
    PathOverlay path{.closed = kind != ShapeKind::Polyline};
    if (kind == ShapeKind::Rectangle) {
        path.points = cornersOf(box);
    } else if (kind == ShapeKind::Capsule) {
        path.points = capsuleIn(box);
    } else {
        path.points = kind == ShapeKind::Ellipse ? ellipseIn(box) : view.get(field::points);
    }
    const Transform toLevel =
        Transform::translation(offset) * shapeTransform(view, placed, projection);
    for (Vec2& point : path.points) {
        point = toLevel.map(point);
    }
    return path;
}

std::vector<PlacedEntity> editableEntities(const Project& project, const Level& level, Time time) {
    return editableChoice(level, time, [&](const PlacedLayer&, const ObjectLayer& objects) {
        return entitiesInDrawOrder(project, objects);
    });
}

std::vector<PlacedEntity> editableAmong(const Project& project, const Level& level,
                                        const std::vector<EntityId>& ids, Time time) {
    return editableChoice(level, time, [&](const PlacedLayer&, const ObjectLayer& objects) {
        return entitiesInDrawOrder(project, objects, indicesOf(objects.entities, ids));
    });
}

std::vector<PlacedEntity> entitiesAt(const Project& project, const Level& level, Vec2 point,
                                     double screenPixel, Time time, EntityIndex* index) {
    const RectF spot = RectF::at(point, {});
    const double reach = pickReach * screenPixel;
    auto entities = editableAround(project, level, spot.grown(2 * reach), time, index);
    std::ranges::reverse(entities);
    std::vector<PlacedEntity> found;
    for (const PlacedEntity& entity : entities) {
        const RectF bounds = entity.bounds();
        if (!bounds.grown(2 * reach).contains(point) || !entity.view.get(field::visible)) {
            continue;
        }
        const PathOverlay outline = entity.outline(screenPixel);
        const bool isThin = !outline.closed || std::min(bounds.width, bounds.height) < reach;
        if (pathTouches(outline, isThin ? spot.grown(reach) : spot)) {
            found.push_back(entity);
        }
    }
    return found;
}

std::optional<PlacedEntity> entityAt(const Project& project, const Level& level, Vec2 point,
                                     double screenPixel, Time time, EntityIndex* index) {
    const auto found = entitiesAt(project, level, point, screenPixel, time, index);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<EntityId> entitiesTouching(const Project& project, const Level& level,
                                       const RectF& area, double screenPixel, Time time,
                                       EntityIndex* index) {
    std::vector<EntityId> touched;
    const RectF around = area.grown(pickReach * screenPixel);
    for (const PlacedEntity& entity : editableAround(project, level, around, time, index)) {
        if (entity.view.get(field::visible) && pathTouches(entity.outline(screenPixel), area)) {
            touched.push_back(entity.id());
        }
    }
    return touched;
}

RectF boundsOfAll(const std::vector<PlacedEntity>& entities) {
    RectF all = entities.empty() ? RectF{} : entities.front().bounds();
    for (const PlacedEntity& entity : entities) {
        all = all.united(entity.bounds());
    }
    return all;
}

Points cornersOf(const RectF& box) {
    return {box.origin(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
}

Points ellipseIn(const RectF& box) {
    constexpr int sides = 48;
    Points points;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        points.push_back(box.center() + Vec2{std::cos(angle), std::sin(angle)} * box.size() / 2);
    }
    return points;
}

} // namespace tilestride
