#pragma once

#include "core/play/input.h"
#include "core/play/platformer/player.h"
#include "core/play/platformer/stage.h"

namespace tilestride {

/// `Dead` lasts for a tick and the `respawnDelay`; `Won` is the end.
enum class Fate : std::uint8_t { Alive, Dead, Won };

/// A spring or an enemy that threw the player, and when.
struct Bounce {
    EntityId entity;
    std::int64_t tick = 0;

    friend bool operator==(const Bounce&, const Bounce&) = default;
};

/// All that play changes on a stage. It is small, and names entities by id, so it can be kept for
/// every tick, and can go on with a stage that was built again after an edit. How a living
/// player moves on depends only on `player`, `stompedEnemies` and, near a mover, `tick`.
struct World {
    std::int64_t tick = 0;
    Player player;
    Fate fate = Fate::Alive;
    /// The last one touched.
    EntityId checkpoint;
    /// Sorted.
    Cow<std::vector<EntityId>> collectedCoins;
    /// Sorted. They come back when the player does.
    Cow<std::vector<EntityId>> stompedEnemies;
    /// Where the door leads by which the level was won.
    LevelId nextLevel;
    /// The tick of the last change of state or fate.
    std::int64_t stateSince = 0;

    // Only for how things look.
    bool facingLeft = false;
    Bounce lastBounce;

    bool hasStomped(EntityId enemy) const {
        return std::ranges::binary_search(*stompedEnemies, enemy);
    }
    bool hasCollected(EntityId coin) const {
        return std::ranges::binary_search(*collectedCoins, coin);
    }
    /// The same on every machine.
    std::uint64_t hash() const;
    friend bool operator==(const World&, const World&) = default;
};

/// What the player's own move ended against.
struct Contacts {
    std::optional<Collider> ground;
    std::optional<Collider> wall;
    std::optional<Collider> ceiling;
};

/// What happened in one tick, for sounds, effects and overlays.
struct StepEvents {
    std::optional<Transition> lastTransition;
    Contacts contacts;
    bool respawned = false;
    bool jumped = false;
    bool landed = false;
    bool hitWall = false;
    bool hitCeiling = false;
    bool wrapped = false;
    bool reachedCheckpoint = false;
    int coins = 0;
    bool sprang = false;
    bool stomped = false;
    bool crushed = false;
    bool died = false;
    bool won = false;
    /// The goal or the door that won.
    EntityId exit;
};

World startWorld(const Stage& stage);

/// Makes a world fit a stage that was built again after an edit: forgets what is gone, and frees
/// a player who is now inside a solid.
void adoptStage(const Stage& stage, World& world);

/// One tick. The play-test, the command line and games all go through here. It reads no clock and
/// no device, and does nothing to a world that is won.
StepEvents step(const Stage& stage, World& world, Actions held);

inline Box playerBox(const Stage& stage, const World& world) {
    return Box::at(world.player.position, stage.spawn.size());
}

/// Calls `visit(collider)` for all that moves, where it is now. `Stage::forEachIn` has the rest.
template <class Visitor>
void forEachMovingCollider(const Stage& stage, const World& world, const Visitor& visit) {
    for (const Mover& mover : stage.movers) {
        if (!world.hasStomped(mover.entity())) {
            const FixedVec offset = mover.offsetAt(world.tick);
            for (const Collider& shape : mover.shapes()) {
                visit(shape.translated(offset));
            }
        }
    }
}

} // namespace tilestride
