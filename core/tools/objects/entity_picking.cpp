#include "core/tools/objects/entity_picking.h"

#include "core/scene/level_scene.h"

#include <numbers>

namespace tilestride {

namespace {

/// On screen, how far from a point or a line the pointer still finds it.
constexpr double pickReach = 5;

Points ellipseIn(const RectF& box) {
    constexpr int sides = 48;
    Points points;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        points.push_back(box.center() + Vec2{std::cos(angle), std::sin(angle)} * box.size() / 2);
    }
    return points;
}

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

} // namespace

Placement PlacedEntity::placement() const {
    return placementAt(view, time);
}

Transform PlacedEntity::transform() const {
    return Transform::translation(offset) * shapeTransform(view, placement(), projection);
}

RectF PlacedEntity::bounds() const {
    return transform().mapBounds(placement().box);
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
    const RectF box = placement().box;
    if (kind == ShapeKind::Point || box.size() == Vec2{}) {
        return {cornersOf(bounds().grown(pickReach * screenPixel))};
    }
    PathOverlay path{.closed = kind != ShapeKind::Polyline};
    if (kind == ShapeKind::Rectangle) {
        path.points = cornersOf(box);
    } else if (kind == ShapeKind::Capsule) {
        path.points = capsuleIn(box);
    } else {
        path.points = kind == ShapeKind::Ellipse ? ellipseIn(box) : view.get(field::points);
    }
    const Transform toLevel = transform();
    for (Vec2& point : path.points) {
        point = toLevel.map(point);
    }
    return path;
}

std::vector<PlacedEntity> editableEntities(const Project& project, const Level& level, Time time) {
    std::vector<PlacedEntity> entities;
    for (const PlacedLayer& placed : placedLayers(level)) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (objects && placed.style.visible && !placed.style.locked) {
            for (const EntityView& view : entitiesInDrawOrder(project, *objects)) {
                entities.push_back({view, placed.style.offset, time, placed.grid.projection()});
            }
        }
    }
    return entities;
}

std::vector<PlacedEntity> entitiesAt(const Project& project, const Level& level, Vec2 point,
                                     double screenPixel, Time time) {
    std::vector<PlacedEntity> entities = editableEntities(project, level, time);
    std::ranges::reverse(entities);
    std::vector<PlacedEntity> found;
    const RectF spot = RectF::at(point, {});
    const double reach = pickReach * screenPixel;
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
                                     double screenPixel, Time time) {
    const auto found = entitiesAt(project, level, point, screenPixel, time);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<EntityId> entitiesTouching(const Project& project, const Level& level,
                                       const RectF& area, double screenPixel, Time time) {
    std::vector<EntityId> touched;
    for (const PlacedEntity& entity : editableEntities(project, level, time)) {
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

} // namespace tilestride
