#include "core/play/platformer/sweep.h"

namespace tilestride {
namespace {

/// `gapTo(collider)` is how far ahead it lies, and negative if it is not in the way.
template <class Gap>
Fixed freeDistance(const Stage& stage, const Box& path, Fixed wanted, const Gap& gapTo) {
    Fixed free = std::abs(wanted);
    if (free > 0) {
        stage.forEachIn(path, [&](const Collider& collider) {
            if (const Fixed gap = gapTo(collider); gap >= 0) {
                free = std::min(free, gap);
            }
        });
    }
    return wanted < 0 ? -free : free;
}

constexpr Fixed notInTheWay = -1;

Fixed sweepVertically(const Stage& stage, const Box& box, Fixed distance, bool stopAtOneWay) {
    const Box path = box.united(box.translated({0, distance}));
    return freeDistance(stage, path, distance, [&](const Collider& other) {
        if (other.role != Role::Solid && (other.role != Role::OneWay || !stopAtOneWay)) {
            return notInTheWay;
        }
        return distance > 0 ? other.box.top - box.bottom : box.top - other.box.bottom;
    });
}

} // namespace

Fixed sweepAcross(const Stage& stage, const Box& box, Fixed distance) {
    const Fixed wanted = std::clamp(distance, std::min(stage.bounds.left - box.left, Fixed{0}),
                                    std::max(stage.bounds.right - box.right, Fixed{0}));
    const Box path = box.united(box.translated({wanted, 0}));
    return freeDistance(stage, path, wanted, [&](const Collider& other) {
        if (other.role != Role::Solid) {
            return notInTheWay;
        }
        return wanted > 0 ? other.box.left - box.right : box.left - other.box.right;
    });
}

Fixed sweepUpOrDown(const Stage& stage, const Box& box, Fixed distance) {
    return sweepVertically(stage, box, distance, distance > 0);
}

bool restsOnGround(const Stage& stage, const Box& box, bool rising) {
    const Box soles{box.left, box.bottom, box.right, box.bottom};
    return sweepVertically(stage, soles, 1, !rising) == 0;
}

bool overlapsSolid(const Stage& stage, const Box& box) {
    bool found = false;
    stage.forEachIn(box,
                    [&](const Collider& other) { found = found || other.role == Role::Solid; });
    return found;
}

} // namespace tilestride
