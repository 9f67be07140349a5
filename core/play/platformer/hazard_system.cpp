#include "core/play/platformer/things.h"

namespace tilestride {

void touchHazard(Tick& tick, const Collider& /*hazard*/) {
    tick.world.fate = Fate::Dead;
}

} // namespace tilestride
