#pragma once

#include "core/play/collider.h"

namespace tilestride {

/// The way of a box in one tick: across from `start` to `turn`, then up or down to `end`.
struct Passage {
    Box start;
    Box turn;
    Box end;

    Box bounds() const { return start.united(turn).united(end); }
    /// Whether the box ends up overlapping `other`, or has passed clean through it. Cutting a
    /// corner is neither. `other` is where its own `move` in this tick has taken it.
    bool meets(const Collider& other, FixedVec move = {}) const;
};

} // namespace tilestride
