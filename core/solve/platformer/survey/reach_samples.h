#pragma once

#include "core/play/platformer/world.h"
#include "core/solve/platformer/survey.h"

#include <map>

namespace tilestride::solving {

/// What the player can reach, accumulated over all passes of a survey.
class ReachSamples {
public:
    ReachSamples(const Stage& stage, std::vector<Collider> ground);

    /// Records the coins and exits touched in a reachable world.
    void noteTouches(const World& world, const StepEvents& events);
    /// Marks the ground under the player as reached.
    void noteFooting(const World& world);
    /// Notes whether a win or a death can follow from standing at `position`.
    void recordWayOut(FixedVec position, bool hasWayOut);
    void forgetProspects();

    bool hasExit() const { return m_hasExit; }
    /// Whether any prize is untouched, or any ground is unreached or a dead end.
    bool leavesDoubt() const;
    Survey survey(bool exhaustive) const;

private:
    struct Marks {
        bool reached = false;
        bool stuck = false;
        bool free = false;
    };

    template <class Visitor>
    void forEachPieceUnder(FixedVec position, const Visitor& visit);
    static Access accessOf(Marks marks, bool exhaustive);

    const Stage& m_stage;
    /// From left to right.
    std::vector<Collider> m_ground;
    BoxIndex m_index;
    /// For each piece of ground.
    std::vector<Marks> m_marks;
    std::map<EntityId, Prize> m_untouched;
    bool m_hasExit = false;
};

} // namespace tilestride::solving
