#pragma once

#include "core/play/collider.h"

namespace tilestride {

/// A box's path in one tick: horizontally from `start` to `turn`, then vertically to `end`.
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
