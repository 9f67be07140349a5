#include "core/play/collider.h"

namespace tilestride {

std::array<Vec2, 4> Collider::outline() const {
    return {toPixels(FixedVec{box.left, box.top + top.left}),
            toPixels(FixedVec{box.right, box.top + top.right}),
            toPixels(FixedVec{box.right, box.bottom - bottom.right}),
            toPixels(FixedVec{box.left, box.bottom - bottom.left})};
}

Box boundsOf(std::span<const Collider> colliders) {
    Box bounds = colliders.front().box;
    for (const Collider& collider : colliders) {
        bounds = bounds.united(collider.box);
    }
    return bounds;
}

} // namespace tilestride
