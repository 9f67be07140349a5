#include "core/play/platformer/systems.h"

namespace tilestride {
namespace {

void collectCoin(Tick& tick, EntityId coin) {
    if (!tick.world.hasCollected(coin)) {
        auto& coins = tick.world.collectedCoins.edit();
        coins.insert(std::ranges::lower_bound(coins, coin), coin);
        ++tick.events.coins;
    }
}

} // namespace

void touchThings(Tick& tick) {
    World& world = tick.world;
    bool atGoal = false;
    EntityId checkpoint = world.checkpoint;
    tick.stage.forEachIn(playerBox(tick.stage, world), [&](const Collider& touched) {
        switch (touched.role) {
        case Role::Hazard:
            world.fate = Fate::Dead;
            break;
        case Role::Goal:
            atGoal = true;
            break;
        case Role::Checkpoint:
            checkpoint = touched.entity;
            break;
        case Role::Coin:
            collectCoin(tick, touched.entity);
            break;
        case Role::Solid:
        case Role::OneWay:
            break;
        }
    });
    if (world.fate == Fate::Dead) {
        return;
    }
    tick.events.reachedCheckpoint = checkpoint != world.checkpoint;
    world.checkpoint = checkpoint;
    if (atGoal) {
        world.fate = Fate::Won;
    }
}

} // namespace tilestride
