#include "core/scene/world_scene.h"

#include "core/play/tick_clock.h"
#include "core/scene/level_scene.h"

namespace tilestride {
namespace {

Field<ClipId> clipFieldOf(PlayerState state) {
    switch (state) {
    case PlayerState::Walk:
        return field::walkClip;
    case PlayerState::Jump:
        return field::jumpClip;
    case PlayerState::Wait:
        break;
    }
    return field::waitClip;
}

void posePlayer(Pose& pose, const Project& project, const EntityView& player, const Stage& stage,
                const World& world, double scale) {
    if (pose.placement.box.empty()) {
        const Vec2 size = toPixels(stage.spawn.size());
        pose.placement = {pose.placement.position, RectF::at({-size.x / 2, -size.y}, size)};
    }
    // On whole screen pixels, as the camera is.
    const Vec2 onScreen = toPixels(world.player.position) * scale;
    const Vec2 corner = Vec2{std::round(onScreen.x), std::round(onScreen.y)} / scale;
    pose.placement.position = pose.placement.position + corner - toPixels(stage.spawn.corner());
    pose.visible = true;
    pose.flipX = pose.flipX != world.facingLeft;
    if (const ClipId clip = player.get(clipFieldOf(world.player.state));
        project.clips.contains(clip)) {
        pose.clip = clip;
        pose.clipTime = timeOfTicks(world.tick - world.stateSince);
    }
}

/// A spawn on a hidden layer still gives a player to see.
void drawPlayerOnTop(DrawList& list, const Level& level, EntityId id, const SceneOptions& options) {
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        if (entity.id == id) {
            const EntityView player(*list.project, entity);
            Pose pose = poseAt(player, options.time);
            options.adjustPose(player, pose);
            drawEntity(list, player, pose, placed.layer->id, {.offset = placed.style.offset});
        }
    });
}

} // namespace

DrawList drawWorld(const Project& project, const Level& level, const Stage& stage,
                   const World& world, const Shot& shot) {
    const auto adjustPose = [&](const EntityView& entity, Pose& pose) {
        const EntityId id = entity.entity().id;
        if (!entity.entity().motion.tracks.empty() && isTangible(entity)) {
            // The simulation has it at rest, and it must be seen where it collides.
            pose.placement = entity.placement();
        }
        if (id == stage.playerEntity) {
            posePlayer(pose, project, entity, stage, world, shot.scale);
        } else if (world.hasCollected(id) || entity.has(component::player)) {
            pose.visible = false;
        }
    };
    const SceneOptions options{
        .time = timeOfTicks(world.tick), .area = shot.area, .adjustPose = adjustPose};
    DrawList list = drawLevel(project, level, options);

    if (std::ranges::count(list.items, stage.playerEntity, &DrawItem::entity) == 0) {
        drawPlayerOnTop(list, level, stage.playerEntity, options);
    }
    for (DrawItem& item : list.items) {
        if (item.entity == stage.playerEntity) {
            // Whatever marks the spawn, the player is a box, and is where it collides.
            item.parallax = {1, 1};
            if (auto* shape = std::get_if<ShapeItem>(&item.content)) {
                shape->kind = ShapeKind::Rectangle;
            }
        }
    }
    return list;
}

} // namespace tilestride
