#pragma once

#include "core/play/platformer/world.h"

#include <map>
#include <span>

namespace tilestride::solving {

/// What a search keys on: all of a world that bears on where the player can go from it. It has no
/// padding, so that its bytes can be hashed.
struct CourseState {
    FixedVec position;
    Fixed verticalSpeed = 0;
    std::int32_t horizontalSpeed = 0;
    /// The first at which all that moves was as it is now.
    std::uint32_t tick = 0;
    /// The number of the checkpoint and the stomped enemies together, in the space that made it.
    std::uint32_t history = 0;
    std::int32_t ticksDead = 0;
    std::int16_t bufferLeft = 0;
    std::int16_t coyoteLeft = 0;
    Fate fate = Fate::Alive;
    bool inAir = false;
    bool keepsRising = false;
    bool jumpWasDown = false;

    std::uint64_t hash() const;
    friend bool operator==(const CourseState&, const CourseState&) = default;
};

/// Any other input leads to the same state as one of these.
std::span<const Actions> usefulInputs(const Stage& stage, const World& world);

/// Turns worlds into states and back. It is for one thread.
class CourseSpace {
public:
    explicit CourseSpace(Rhythm rhythm) : m_rhythm(rhythm) {}

    CourseState stateOf(const World& world);
    /// One that goes on as every world with this state does.
    World worldOf(const CourseState& state) const;
    std::size_t bytes() const { return m_bytes; }

private:
    struct History {
        EntityId checkpoint;
        Cow<std::vector<EntityId>> stomped;

        bool operator<(const History& other) const {
            return std::tie(checkpoint, *stomped) < std::tie(other.checkpoint, *other.stomped);
        }
    };

    std::uint32_t numberOf(const History& history);

    Rhythm m_rhythm;
    std::vector<History> m_histories{History{}};
    std::map<History, std::uint32_t> m_numbers{{History{}, 0}};
    std::size_t m_bytes = 0;
};

} // namespace tilestride::solving
