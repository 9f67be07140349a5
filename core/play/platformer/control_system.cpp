#include "core/play/platformer/sweep.h"
#include "core/play/platformer/systems.h"

namespace tilestride {
namespace {

std::int16_t countedDown(std::int16_t ticks) {
    return static_cast<std::int16_t>(std::max(ticks - 1, 0));
}

/// Whether the player asks for a jump to begin: now, or with a press that is still remembered.
bool asksToJump(Player& player, bool held, const PlatformerSettings& settings) {
    if (settings.jumpBuffer == 0) {
        return held;
    }
    const bool pressed = held && !player.jumpWasDown;
    const bool remembered = player.bufferLeft > 0;
    player.jumpWasDown = held;
    player.bufferLeft =
        pressed ? static_cast<std::int16_t>(settings.jumpBuffer) : countedDown(player.bufferLeft);
    return pressed || remembered;
}

bool dropThrough(Tick& tick) {
    const auto ground = groundUnder(tick.moment(), tick.box());
    if (!ground || ground->role != Role::OneWay) {
        return false;
    }
    // With its feet below the top, the platform no longer bears the player.
    Player& player = tick.world.player;
    ++player.position.y;
    tick.send(PlayerEvent::Fall);
    // The player must outrun a platform that is going down, and a slope that falls away.
    const PlatformerSettings& settings = tick.stage.settings;
    player.verticalSpeed =
        std::max(tick.carried.y, Fixed{0}) + settings.gravity +
        (ground->isSlope() ? shareOf(settings.walkSpeed, settings.steepestSlope) : 0);
    return true;
}

void controlJump(Tick& tick) {
    Player& player = tick.world.player;
    const bool held = tick.held.has(Action::Jump);
    const bool asked = asksToJump(player, held, tick.stage.settings);
    if (asked && player.isGrounded() && tick.beganOnGround()) {
        player.bufferLeft = 0;
        if (!tick.held.has(Action::Down) || !dropThrough(tick)) {
            tick.send(PlayerEvent::Jump);
        }
    } else if (asked && player.coyoteLeft > 0) {
        tick.launch(tick.stage.settings.jumpSpeed);
        player.keepsRising = false;
        tick.events.jumped = true;
    } else if (held && !player.isGrounded()) {
        tick.send(PlayerEvent::Jump);
    }
    player.coyoteLeft = countedDown(player.coyoteLeft);
}

} // namespace

void controlPlayer(Tick& tick) {
    if (tick.held.has(Action::Left)) {
        tick.send(PlayerEvent::WalkLeft);
    }
    if (tick.held.has(Action::Right)) {
        tick.send(PlayerEvent::WalkRight);
    }
    controlJump(tick);
    if (const int direction = tick.world.player.direction; direction != 0) {
        tick.world.facingLeft = direction < 0;
    }
}

} // namespace tilestride
