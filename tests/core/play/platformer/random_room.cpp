#include "tests/core/play/platformer/random_room.h"

#include "core/anim/motion_timing.h"
#include "core/play/tick_clock.h"
#include "tests/core/play/platformer/course_parts.h"

namespace tilestride::test {
namespace {

constexpr RectF roomSpawn{780, 400, 30, 50};

Points cornersOfBox(const RectF& box) {
    return {box.origin(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
}

/// The least and the greatest.
Vec2 shadowOn(Vec2 axis, const Points& corners) {
    Vec2 shadow{1e18, -1e18};
    for (const Vec2 corner : corners) {
        const double along = (corner.x * axis.x + corner.y * axis.y) / std::hypot(axis.x, axis.y);
        shadow = {std::min(shadow.x, along), std::max(shadow.y, along)};
    }
    return shadow;
}

Vec2 anyOffset(Dice& dice, int reach) {
    return toVec2(dice.pointIn({-reach * 7, -reach * 7, reach * 14, reach * 14})) / 7;
}

void addWalls(RandomRoom& room) {
    const Points outline{{200, 60}, {1400, 40}, {1560, 500}, {1100, 740}, {500, 760}, {40, 520}};
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const Vec2 thickness = Vec2{to.y - from.y, from.x - to.x} / 1000;
        room.barriers.push_back({{from, to, to + thickness, from + thickness}});
        placePolygon(room.project, room.barriers.back().corners);
    }
}

void addSweepers(RandomRoom& room, Dice& dice) {
    for (const RectF box :
         {RectF{100, -100, 0.5, 1000}, RectF{1500, -100, 0.5, 1000}, RectF{-100, 770, 1800, 0.5}}) {
        if (dice.oneIn(3)) {
            Points corners = cornersOfBox(box);
            std::ranges::rotate(corners, corners.begin() + (box.width < box.height ? 1 : 0));
            const Vec2 by = (roomSpawn.center() - box.center()) * (dice.between(5, 14) / 10.0);
            room.barriers.push_back({corners, glide(placeEntity(room.project, builtin::block, box),
                                                    by, dice.between(30, 4000))
                                                  .motion});
        }
    }
}

void addTiles(RandomRoom& room, Dice& dice) {
    const std::vector<Points> shapes{
        cornersOfBox({0, 0, 16, 16}), {{0, 16}, {16, 0}, {16, 16}}, {{0, 16}, {16, 9}, {16, 16}}};
    Layer& layer = room.project.levels.editAt(0).layers[0];
    layer.cellSize = Size{16, 16};
    for (int i = 0; i < 120; ++i) {
        const int kind = dice.between(0, 2);
        const Points& shape = shapes[static_cast<std::size_t>(kind)];
        room.project.sheets.editAt(0).tiles[{kind, 0}].collision = {
            CollisionShape::polygon(CollisionKind::Solid, shape)};
        const Flips flips{.horizontal = dice.oneIn(2), .vertical = dice.oneIn(4)};
        // Each in a column of its own, so that none replaces another.
        const Point cell{20 + i / 2, 20 + i % 2 * 14 + dice.between(0, 13)};
        KnownSolid solid;
        for (const Vec2 corner : shape) {
            solid.corners.push_back(toVec2(cell) * 16 +
                                    Vec2{flips.horizontal ? 16 - corner.x : corner.x,
                                         flips.vertical ? 16 - corner.y : corner.y});
        }
        if (dice.oneIn(3) && !solid.overlaps(roomSpawn, 0)) {
            layer.as<TileLayer>()->tiles.set(cell, {smallTile(kind).tile, flips});
            room.solids.push_back(solid);
        }
    }
}

void addEntity(RandomRoom& room, Dice& dice) {
    const Vec2 at = Vec2{800, 550} + anyOffset(dice, 250) * Vec2{2, 1};
    KnownSolid solid{dice.oneIn(2)
                         ? cornersOfBox(RectF::at(at, Vec2{60.2, 60.2} + anyOffset(dice, 60)))
                         : Points{at, at + anyOffset(dice, 150), at + anyOffset(dice, 60)}};
    if (solid.overlaps(roomSpawn, 0)) {
        return;
    }
    const PrefabId prefab =
        dice.oneIn(3) ? dice.pick(std::array{builtin::oneWay, builtin::spring, builtin::enemy})
                      : builtin::block;
    Entity& entity = placePolygon(room.project, solid.corners, prefab);
    if (dice.oneIn(3)) {
        const Vec2 by = anyOffset(dice, 300);
        const int milliseconds = dice.pick(std::array{40, 700, 3000, 5000});
        const auto repeat = static_cast<MotionRepeat>(dice.between(0, 2));
        solid.motion = glide(entity, by, milliseconds, repeat,
                             {static_cast<EasingCurve>(dice.between(0, 12)),
                              static_cast<EasingMode>(dice.between(0, 2))})
                           .motion;
    }
    if (prefab == builtin::block) {
        room.solids.push_back(solid);
    }
}

} // namespace

Points KnownSolid::cornersAt(std::int64_t tick) const {
    const ExactOffset offset = exactOffsetAt(motion, timeOfTicks(tick));
    Points moved = corners;
    for (Vec2& corner : moved) {
        corner = corner + toPixels(FixedVec{offset.x, offset.y});
    }
    return moved;
}

bool KnownSolid::overlaps(const RectF& box, std::int64_t tick) const {
    const Points own = cornersAt(tick);
    const Points other = cornersOfBox(box);
    const auto separates = [&](Vec2 axis) {
        constexpr double rounding = 0.003;
        const Vec2 a = shadowOn(axis, own);
        const Vec2 b = shadowOn(axis, other);
        return a.y < b.x + rounding || b.y < a.x + rounding;
    };
    bool apart = separates({1, 0}) || separates({0, 1});
    for (std::size_t i = 0; i < own.size() && !apart; ++i) {
        const Vec2 side = own[(i + 1) % own.size()] - own[i];
        apart = separates({side.y, -side.x});
    }
    return !apart;
}

RandomRoom::RandomRoom(Dice& dice) : project(smallProject()) {
    project.levels.editAt(0).cellSize = {40, 40};
    placeEntity(project, builtin::player, roomSpawn);
    project.settings.set("preset", {std::string(dice.oneIn(2) ? "classic" : "modern")});
    if (dice.oneIn(2)) {
        for (const char* name : {"walkSpeed", "jumpSpeed", "maxFallSpeed", "gravity",
                                 "acceleration", "cornerCorrection"}) {
            project.settings.set(name, {dice.between(3, dice.oneIn(2) ? 100 : 5000) / 7.0});
        }
    }
    addWalls(*this);
    addSweepers(*this, dice);
    solids = barriers;
    addTiles(*this, dice);
    for (int i = 0; i < 25; ++i) {
        addEntity(*this, dice);
    }
}

} // namespace tilestride::test
