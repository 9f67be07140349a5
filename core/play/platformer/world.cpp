#include "core/play/platformer/world.h"

#include "core/base/hash.h"
#include "core/play/platformer/systems.h"

namespace tilestride {

std::uint64_t World::hash() const {
    std::uint64_t seed = mixHash(player.hash(), checkpoint.value);
    for (const std::int64_t part :
         {tick, static_cast<std::int64_t>(fate), std::int64_t{facingLeft}, stateSince}) {
        seed = mixHash(seed, static_cast<std::uint64_t>(part));
    }
    for (const EntityId coin : *collectedCoins) {
        seed = mixHash(seed, coin.value);
    }
    return seed;
}

FixedVec Tick::send(PlayerEvent event) {
    const PlayerState from = world.player.state;
    const Reaction reaction = sendEvent(world.player, event, stage.settings);
    if (reaction.next) {
        events.lastTransition = Transition{from, event, *reaction.next};
        events.jumped = events.jumped || event == PlayerEvent::Jump;
        events.landed = events.landed || event == PlayerEvent::Land;
        world.stateSince = world.tick;
    }
    return reaction.move;
}

World startWorld(const Stage& stage) {
    return {.player = {.position = stage.spawn.corner()}};
}

StepEvents step(const Stage& stage, World& world, Actions held) {
    if (world.fate == Fate::Won) {
        return {};
    }
    ++world.tick;
    Tick tick{stage, world, held, {}};
    respawnPlayer(tick);
    controlPlayer(tick);
    movePlayer(tick);
    handleFallOut(tick);
    touchThings(tick);
    tick.events.died = world.fate == Fate::Dead;
    tick.events.won = world.fate == Fate::Won;
    return tick.events;
}

} // namespace tilestride
