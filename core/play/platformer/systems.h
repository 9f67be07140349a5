#pragma once

#include "core/play/platformer/world.h"

/// The parts of `step`, in the order in which it runs them.
namespace tilestride {

/// The tick that is being worked out.
struct Tick {
    const Stage& stage;
    World& world;
    Actions held;
    StepEvents events;

    /// Sends the player an event and notes the transition. Returns the move that it asks for.
    FixedVec send(PlayerEvent event);
};

/// Brings a dead player back at the last checkpoint, or the spawn.
void respawnPlayer(Tick& tick);
/// Sends the events of the held actions.
void controlPlayer(Tick& tick);
/// Updates the player, moves it as far as it can go, and has it land or fall.
void movePlayer(Tick& tick);
/// Kills or wraps a player who has left the bottom of the level.
void handleFallOut(Tick& tick);
/// Hazards, goals, checkpoints and coins.
void touchThings(Tick& tick);

} // namespace tilestride
