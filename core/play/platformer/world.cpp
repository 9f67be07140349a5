#include "core/play/platformer/world.h"

#include "core/base/hash.h"
#include "core/play/platformer/sweep.h"
#include "core/play/platformer/systems.h"

namespace tilestride {

std::uint64_t World::hash() const {
    const auto& [now, who, end, saved, coins, stomped, next, since, left, bounce] = *this;
    std::uint64_t seed = who.hash();
    for (const std::int64_t part :
         {now, static_cast<std::int64_t>(end), std::int64_t{left}, since, bounce.tick}) {
        seed = mixHash(seed, static_cast<std::uint64_t>(part));
    }
    for (const std::uint64_t id : {saved.value, next.value, bounce.entity.value}) {
        seed = mixHash(seed, id);
    }
    for (const auto* entities : {&*coins, &*stomped}) {
        seed = mixHash(seed, entities->size());
        for (const EntityId entity : *entities) {
            seed = mixHash(seed, entity.value);
        }
    }
    return seed;
}

bool Tick::beganOnGround() const {
    return groundUnder({stage, world.tick - 1}, start).has_value();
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

void Tick::launch(Fixed speed) {
    Player& player = world.player;
    if (player.isGrounded()) {
        send(PlayerEvent::Fall);
    }
    player.verticalSpeed = -speed;
    player.jumpHeld = true;
    player.keepsRising = true;
    player.coyoteLeft = 0;
    player.bufferLeft = 0;
    world.stateSince = world.tick;
}

World startWorld(const Stage& stage) {
    return {.player = {.position = stage.spawn.corner()}};
}

void adoptStage(const Stage& stage, World& world) {
    if (!stage.checkpoints.contains(world.checkpoint)) {
        world.checkpoint = {};
    }
    std::erase_if(world.collectedCoins.edit(),
                  [&](EntityId coin) { return !stage.coins.contains(coin); });
    std::erase_if(world.stompedEnemies.edit(),
                  [&](EntityId enemy) { return !stage.stompableEnemies.contains(enemy); });
    if (world.fate == Fate::Alive) {
        world.player.position = nearestRoom({stage, world.tick}, playerBox(stage, world)).corner();
    }
}

StepEvents step(const Stage& stage, World& world, Actions held) {
    if (world.fate == Fate::Won) {
        return {};
    }
    ++world.tick;
    Tick tick{stage, world, held};
    respawnPlayer(tick);
    if (world.fate == Fate::Dead) {
        return {};
    }
    tick.start = tick.box();
    const EntityId checkpoint = world.checkpoint;
    for (const auto system :
         {movePlatforms, controlPlayer, movePlayer, touchThings, handleFallOut}) {
        system(tick);
        if (world.fate != Fate::Alive) {
            world.stateSince = world.tick;
            break;
        }
    }
    tick.events.reachedCheckpoint = world.checkpoint != checkpoint;
    tick.events.died = world.fate == Fate::Dead;
    tick.events.won = world.fate == Fate::Won;
    return tick.events;
}

} // namespace tilestride
