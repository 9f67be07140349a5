#include "core/play/platformer/sweep.h"
#include "core/play/platformer/things.h"

namespace tilestride {

void touchSpring(Tick& tick, const Collider& spring) {
    Player& player = tick.world.player;
    if (player.verticalSpeed < 0) {
        return;
    }
    // From its top, so that the height does not depend on how deep this tick's fall went.
    if (const Fixed top = spring.box.top; tick.fellFrom && *tick.fellFrom <= top) {
        const Box box = tick.box();
        player.position.y += sweepUpOrDown(tick.moment(), box, top - box.bottom).distance;
    }
    tick.launch(tick.stage.springs.at(spring.entity));
    tick.world.lastBounce = {spring.entity, tick.world.tick};
    tick.events.sprang = true;
}

} // namespace tilestride
