#pragma once

#include "core/solve/platformer/space/course_space.h"

namespace tilestride::solving {

/// Quantises a world, so that similar worlds give the same state.
class StateQuantizer {
public:
    StateQuantizer(const Stage& stage, int fineness);

    /// `tick` holds the phase of a nearby mover, or 0 if there is none or the player is in the air.
    CourseState of(const World& world) const;

private:
    std::uint32_t phaseOfMoversNear(const World& world) const;

    const Stage& m_stage;
    Fixed m_side;
};

} // namespace tilestride::solving
