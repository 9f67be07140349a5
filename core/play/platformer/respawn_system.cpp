#include "core/play/platformer/sweep.h"
#include "core/play/platformer/systems.h"

namespace tilestride {
namespace {

/// On the middle of the checkpoint's bottom edge or, where that is inside a wall or the floor,
/// lined up with another of its edges.
std::optional<FixedVec> roomAtCheckpoint(const Stage& stage, const Box& checkpoint) {
    const FixedVec size = stage.spawn.size();
    const Fixed centred = checkpoint.left + (checkpoint.size().x - size.x) / 2;
    for (const Fixed y : {checkpoint.bottom - size.y, checkpoint.top, checkpoint.top - size.y}) {
        for (const Fixed x : {centred, checkpoint.left, checkpoint.right - size.x}) {
            const Box box = Box::at({x, y}, size);
            if (box.left >= stage.bounds.left && box.right <= stage.bounds.right &&
                !overlapsSolid(stage, box)) {
                return box.corner();
            }
        }
    }
    return std::nullopt;
}

} // namespace

void respawnPlayer(Tick& tick) {
    World& world = tick.world;
    if (world.fate != Fate::Dead) {
        return;
    }
    const Stage& stage = tick.stage;
    const auto checkpoint = stage.checkpoints.find(world.checkpoint);
    const auto room = checkpoint != stage.checkpoints.end()
                          ? roomAtCheckpoint(stage, checkpoint->second)
                          : std::nullopt;
    world.player = {.position = room.value_or(stage.spawn.corner())};
    world.fate = Fate::Alive;
    world.stateSince = world.tick;
    tick.events.respawned = true;
}

} // namespace tilestride
