#include "core/scene/world_scene.h"

#include "core/play/tick_clock.h"
#include "core/scene/level_scene.h"

namespace tilestride {
namespace {

/// How long a spring looks pressed, and a stomped enemy lies there.
constexpr std::int64_t pressedTicks = 12;
constexpr std::int64_t squashedTicks = 30;

/// Gives each entity the pose that a world has for it.
struct Poser {
    const Project& project;
    const Stage& stage;
    const World& world;
    double scale = 1;
    Time sinceWon{};

    void operator()(const EntityView& entity, Pose& pose) const {
        const EntityId id = entity.entity().id;
        if (!entity.entity().motion.tracks.empty() && isTangible(entity)) {
            // Of its tracks only the position counts in play, and it must be seen where it
            // collides.
            pose.placement = entity.placement();
        }
        if (id == stage.playerEntity) {
            posePlayer(entity, pose);
        } else if (world.hasCollected(id) || entity.has(component::player)) {
            pose.visible = false;
        } else {
            poseThing(entity, pose);
        }
    }

    /// On whole screen pixels, as the camera is.
    Vec2 snapped(FixedVec place) const {
        const Vec2 onScreen = toPixels(place) * scale;
        return Vec2{std::round(onScreen.x), std::round(onScreen.y)} / scale;
    }

    /// Says whether there is such a clip.
    bool show(Pose& pose, ClipId clip, std::int64_t since) const {
        if (!project.clips.contains(clip)) {
            return false;
        }
        pose.clip = clip;
        pose.clipTime = timeOfTicks(world.tick - since);
        return true;
    }

    void showPlayerClip(const EntityView& entity, Pose& pose) const {
        const auto shows = [&](Field<ClipId> clip) {
            return show(pose, entity.get(clip), world.stateSince);
        };
        const Player& player = world.player;
        if (world.fate != Fate::Alive &&
            shows(world.fate == Fate::Won ? field::wonClip : field::deadClip)) {
            pose.clipTime += sinceWon;
        } else if (player.isGrounded()) {
            shows(player.state == PlayerState::Walk ? field::walkClip : field::waitClip);
        } else if (player.verticalSpeed > 0 && shows(field::fallClip)) {
            // The fall began when the speed was 0.
            pose.clipTime = std::min(pose.clipTime, fallingTime());
        } else {
            shows(field::jumpClip);
        }
    }

    /// At the fastest fall the speed no longer tells, and a looping clip must still run.
    Time fallingTime() const {
        const Fixed speed = world.player.verticalSpeed;
        return speed < stage.settings.maxFallSpeed ? timeOfTicks(speed / stage.settings.gravity)
                                                   : Time::max();
    }

    void posePlayer(const EntityView& entity, Pose& pose) const {
        if (pose.placement.box.empty()) {
            const Vec2 size = toPixels(stage.spawn.size());
            pose.placement = {pose.placement.position, RectF::at({-size.x / 2, -size.y}, size)};
        }
        pose.placement.position =
            pose.placement.position + snapped(world.player.position) - toPixels(stage.placedSpawn);
        pose.visible = true;
        pose.flipX = pose.flipX != world.facingLeft;
        showPlayerClip(entity, pose);
    }

    void poseThing(const EntityView& entity, Pose& pose) const {
        const EntityId id = entity.entity().id;
        const Bounce& bounce = world.lastBounce;
        const auto bouncedWithin = [&](std::int64_t ticks) {
            return bounce.entity == id && world.tick - bounce.tick < ticks;
        };
        const bool stomped = world.hasStomped(id);
        if (const Mover* mover = stage.findMover(id)) {
            const std::int64_t tick = stomped ? bounce.tick : world.tick;
            pose.placement.position = pose.placement.position + snapped(mover->offsetAt(tick));
            pose.flipX = pose.flipX != (entity.has(component::enemy) && mover->headsLeftAt(tick));
        }
        if (stomped) {
            pose.visible = pose.visible && bouncedWithin(squashedTicks) &&
                           show(pose, entity.get(field::squashedClip), bounce.tick);
        } else if (bouncedWithin(pressedTicks)) {
            show(pose, entity.get(field::pressedClip), bounce.tick);
        } else if (id == world.checkpoint) {
            show(pose, entity.get(field::litClip), 0);
        }
    }
};

/// A spawn on a hidden layer still gives a player to see, and so does none at all.
void drawPlayerOnTop(DrawList& list, const Level& level, EntityId id, const SceneOptions& options) {
    const Layer* layer = layerOfEntity(level, id);
    const EntityView player(*list.project, layer ? *findEntity(level, id) : standInPlayer());
    Pose pose = poseAt(player, options.time);
    options.adjustPose(player, pose);
    const LayerId layerId = layer ? layer->id : LayerId{};
    const auto placed = placedLayer(level, layerId);
    drawEntity(list, player, pose, layerId, {.offset = placed ? placed->style.offset : Vec2{}});
}

} // namespace

DrawList drawWorld(const Project& project, const Level& level, const Stage& stage,
                   const World& world, const Shot& shot, Time sinceWon, EntityIndex* index) {
    const Poser adjustPose{project, stage, world, shot.scale, sinceWon};
    std::vector<EntityId> strays{stage.playerEntity};
    stage.forEachMoverNear(toFixed(shot.area.grown(2 * pictureOverhang)),
                           [&](const Mover& mover) { strays.push_back(mover.entity()); });
    const SceneOptions options{.time = timeOfTicks(world.tick),
                               .area = shot.area,
                               .adjustPose = adjustPose,
                               .index = index,
                               .strays = strays};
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
