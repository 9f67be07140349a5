#include "core/play/platformer/things.h"

namespace tilestride {

void touchCoin(Tick& tick, const Collider& coin) {
    if (addSorted(tick.world.collectedCoins, coin.entity)) {
        ++tick.events.coins;
    }
}

} // namespace tilestride
