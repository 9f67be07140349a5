#pragma once

#include "core/play/input.h"
#include "core/play/platformer/player.h"
#include "core/play/platformer/stage.h"

namespace tilestride {

/// `Dead` lasts until the next tick; `Won` is the end.
enum class Fate : std::uint8_t { Alive, Dead, Won };

/// All that play changes on a stage. It is small, and names entities by id, so it can be kept for
/// every tick, and can go on with a stage that was built again after an edit.
struct World {
    std::int64_t tick = 0;
    Player player;
    Fate fate = Fate::Alive;
    /// The last one touched.
    EntityId checkpoint;
    /// Sorted.
    Cow<std::vector<EntityId>> collectedCoins;

    // Only for how the player looks.
    bool facingLeft = false;
    std::int64_t stateSince = 0;

    bool hasCollected(EntityId coin) const {
        return std::ranges::binary_search(*collectedCoins, coin);
    }
    /// The same on every machine.
    std::uint64_t hash() const;
    friend bool operator==(const World&, const World&) = default;
};

/// What happened in one tick, for sounds, effects and overlays.
struct StepEvents {
    std::optional<Transition> lastTransition;
    bool respawned = false;
    bool jumped = false;
    bool landed = false;
    bool hitWall = false;
    bool hitCeiling = false;
    bool wrapped = false;
    bool reachedCheckpoint = false;
    int coins = 0;
    bool died = false;
    bool won = false;
};

World startWorld(const Stage& stage);

/// One tick. The play-test, the command line and games all go through here. It reads no clock and
/// no device, and does nothing to a world that is won.
StepEvents step(const Stage& stage, World& world, Actions held);

inline Box playerBox(const Stage& stage, const World& world) {
    return Box::at(world.player.position, stage.spawn.size());
}

} // namespace tilestride
