#include "core/play/platformer/sweep.h"
#include "core/play/platformer/systems.h"

namespace tilestride {

void controlPlayer(Tick& tick) {
    if (tick.held.has(Action::Left)) {
        tick.send(PlayerEvent::WalkLeft);
    }
    if (tick.held.has(Action::Right)) {
        tick.send(PlayerEvent::WalkRight);
    }
    if (tick.held.has(Action::Jump)) {
        tick.send(PlayerEvent::Jump);
    }
    if (const int direction = tick.world.player.direction; direction != 0) {
        tick.world.facingLeft = direction < 0;
    }
}

void movePlayer(Tick& tick) {
    Player& player = tick.world.player;
    const auto box = [&tick] { return playerBox(tick.stage, tick.world); };
    const FixedVec wanted = tick.send(PlayerEvent::Update);

    const Fixed across = sweepAcross(tick.stage, box(), wanted.x);
    player.position.x += across;
    tick.events.hitWall = across != wanted.x;

    const Fixed down = sweepUpOrDown(tick.stage, box(), wanted.y);
    player.position.y += down;
    tick.events.hitCeiling = down > wanted.y;
    if (tick.events.hitCeiling) {
        player.verticalSpeed = 0;
    }

    const bool rests = restsOnGround(tick.stage, box(), player.verticalSpeed < 0);
    tick.send(rests ? PlayerEvent::Land : PlayerEvent::Fall);
}

void handleFallOut(Tick& tick) {
    Fixed& top = tick.world.player.position.y;
    if (top < tick.stage.bounds.bottom) {
        return;
    }
    if (tick.stage.settings.fallOut == FallOut::Wrap) {
        top = tick.stage.bounds.top;
        tick.events.wrapped = true;
    } else {
        tick.world.fate = Fate::Dead;
    }
}

} // namespace tilestride
