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
    /// The player as the tick began, and between its move across and its move up or down.
    Box start;
    Box turn;
    /// The move of the platform that the player stood on.
    FixedVec carried;
    /// Where the feet were before this tick's fall, if there was one.
    std::optional<Fixed> fellFrom;

    Moment moment() const { return {stage, world.tick}; }
    Box box() const { return playerBox(stage, world); }
    /// A player who has just been put somewhere waits there, with or without ground.
    bool beganOnGround() const;

    /// Throws the player up, whether or not jump is held.
    void launch(Fixed speed);
    /// Sends the player an event and notes the transition. Returns the move that it asks for.
    FixedVec send(PlayerEvent event);
};

/// Brings a dead player back at the last checkpoint, or the spawn.
void respawnPlayer(Tick& tick);
/// Has what moves carry, push and crush the player.
void movePlatforms(Tick& tick);
/// Sends the events of the held actions.
void controlPlayer(Tick& tick);
/// Updates the player, moves it as far as it can go, and has it land or fall.
void movePlayer(Tick& tick);
/// Runs the system of each thing that the player overlaps, or has passed clean through.
void touchThings(Tick& tick);
/// Kills or wraps a player who has left the bottom of the level.
void handleFallOut(Tick& tick);

} // namespace tilestride
