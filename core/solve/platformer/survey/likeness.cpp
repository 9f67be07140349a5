#include "core/solve/platformer/survey/likeness.h"

namespace tilestride::solving {
namespace {

constexpr std::int64_t ticksPerPhase = 32;
/// A long route is cut into no more phases than this.
constexpr std::int64_t mostPhases = 64;

Fixed blurred(Fixed value, Fixed grain) {
    return floorDiv(value + grain / 2, std::max(grain, Fixed{1}));
}

std::int64_t phaseOf(Rhythm rhythm, std::int64_t tick, int fineness) {
    const std::int64_t past = tick - rhythm.start;
    const std::int64_t length = std::max(ticksPerPhase, rhythm.period / mostPhases) / fineness;
    return (past < 0 ? tick : rhythm.start + past % rhythm.period) / length;
}

} // namespace

Likeness::Likeness(const Stage& stage, int fineness)
    : m_stage(stage),
      m_fineness(fineness),
      m_side(std::max(stage.spawn.size().x, 4 * stage.settings.walkSpeed) / fineness) {}

CourseState Likeness::of(const World& world) const {
    if (world.fate != Fate::Alive) {
        return {.fate = world.fate};
    }
    const PlatformerSettings& settings = m_stage.settings;
    const Player& player = world.player;
    const bool inAir = !player.isGrounded();
    const std::uint32_t phase = phaseOfMoversNear(world);
    // Just where a jump begins matters more than anything after.
    const Fixed width = inAir || phase != 0 ? m_side : m_side / 2;
    return {.position = {blurred(player.position.x, width), blurred(player.position.y, m_side)},
            .verticalSpeed = blurred(player.verticalSpeed, settings.jumpSpeed / (1 + m_fineness)),
            .horizontalSpeed =
                static_cast<std::int32_t>(blurred(player.horizontalSpeed, settings.walkSpeed)),
            .tick = phase,
            .inAir = inAir};
}

/// A platform is worth waiting for on the ground near its route. Otherwise a mover counts only
/// while it is close, or time would multiply the states of the whole level.
std::uint32_t Likeness::phaseOfMoversNear(const World& world) const {
    const Box player = playerBox(m_stage, world);
    const Box close = player.grown(player.size());
    const bool mayWait = world.player.isGrounded();
    std::uint64_t phases = 0;
    m_stage.forEachMoverNear(
        mayWait ? player.grown(player.size() * 3) : close, [&](const Mover& mover) {
            const Role role = mover.shapes().front().role;
            if ((mayWait && role != Role::Enemy && role != Role::Coin) ||
                (!world.hasStomped(mover.entity()) &&
                 boundsOf(mover.shapes()).translated(mover.offsetAt(world.tick)).overlaps(close))) {
                // Several movers together would make too many phases, so one of them serves.
                const auto phase = phaseOf(mover.rhythm(), world.tick, m_fineness);
                const std::uint64_t rank = bearsWeight(role) ? 2 : 1;
                phases =
                    std::max(phases, (rank << 30) + static_cast<std::uint64_t>(phase % (1 << 30)));
            }
        });
    return static_cast<std::uint32_t>(phases);
}

} // namespace tilestride::solving
