#include "core/play/platformer/things.h"

namespace tilestride {

void touchEnemy(Tick& tick, const Collider& enemy) {
    const Fixed waist = enemy.box.top + enemy.box.size().y / 2;
    if (!tick.fellFrom || *tick.fellFrom > waist ||
        !tick.stage.stompableEnemies.contains(enemy.entity)) {
        tick.world.fate = Fate::Dead;
        return;
    }
    addSorted(tick.world.stompedEnemies, enemy.entity);
    const PlatformerSettings& settings = tick.stage.settings;
    tick.launch(tick.held.has(Action::Jump) ? std::max(settings.stompBounce, settings.jumpSpeed)
                                            : settings.stompBounce);
    tick.world.lastBounce = {enemy.entity, tick.world.tick};
    tick.events.stomped = true;
}

} // namespace tilestride
