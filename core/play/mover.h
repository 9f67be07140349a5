#pragma once

#include "core/model/motion.h"
#include "core/play/collider.h"

namespace tilestride {

/// A walk to and fro at a steady speed.
struct Patrol {
    /// Offsets from left to right, with straight lines between them. The walk begins nearest x = 0.
    std::vector<FixedVec> route;
    Fixed speed = 0;
    bool startsLeft = false;
};

/// Periodic motion: from tick `start` on, it repeats every `period` ticks.
struct Rhythm {
    std::int64_t start = 0;
    std::int64_t period = 1;
};

/// An entity whose position is a pure function of the tick. It needs no state in the world, and
/// costs nothing while the player is elsewhere.
class Mover {
public:
    /// `shapes`, of which there is at least one, are where the entity was placed.
    Mover(std::vector<Collider> shapes, Motion motion);
    Mover(std::vector<Collider> shapes, Patrol patrol);

    EntityId entity() const { return m_shapes.front().entity; }
    std::span<const Collider> shapes() const { return m_shapes; }
    /// The bounds of every position that it can take.
    Box reach() const;

    FixedVec offsetAt(std::int64_t tick) const;
    /// Whether it teleports at `tick`: at a stepped key, or where a loop restarts at another
    /// position.
    bool leapsAt(std::int64_t tick) const;
    bool headsLeftAt(std::int64_t tick) const;
    Rhythm rhythm() const;

private:
    std::vector<Collider> m_shapes;
    std::variant<Motion, Patrol> m_path;
};

} // namespace tilestride
