#pragma once

#include "core/solve/platformer/space/course_space.h"

namespace tilestride::solving {

/// Blurs a world, so that worlds which are much alike give the same state.
class CoarseState {
public:
    CoarseState(const Stage& stage, int fineness);

    /// Its `tick` is 0 unless something that moves is worth minding.
    CourseState of(const World& world) const;

private:
    std::uint32_t phaseOfMoversNear(const World& world) const;

    const Stage& m_stage;
    Fixed m_side;
};

} // namespace tilestride::solving
