#include "core/play/platformer/course_state.h"

#include "core/base/hash.h"

#include <array>
#include <bit>

namespace tilestride::solving {
namespace {

/// Calls `pair(member of the player, member of the state)` for all that a state keeps as it is.
/// A new member of `Player` does not compile until it is named here.
void pairMembers(auto& player, auto& state, const auto& pair) {
    // Between ticks there is no direction, `jumpHeld` has no effect, and waiting is as walking.
    auto& [position, verticalSpeed, horizontalSpeed, keptAsInAir, direction, jumpHeld, keepsRising,
           jumpWasDown, bufferLeft, coyoteLeft] = player;
    pair(position, state.position);
    pair(verticalSpeed, state.verticalSpeed);
    pair(horizontalSpeed, state.horizontalSpeed);
    pair(keepsRising, state.keepsRising);
    pair(jumpWasDown, state.jumpWasDown);
    pair(bufferLeft, state.bufferLeft);
    pair(coyoteLeft, state.coyoteLeft);
}

} // namespace

std::uint64_t CourseState::hash() const {
    static_assert(std::has_unique_object_representations_v<CourseState>);
    std::uint64_t sum = 0;
    for (const auto word : std::bit_cast<std::array<std::uint64_t, sizeof *this / 8>>(*this)) {
        sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15, 29);
    }
    return mixHash(0, sum);
}

std::span<const Actions> usefulInputs(const Stage& stage, const World& world) {
    using enum Action;
    static_assert(actionCount == 5, "Say where a new action matters. Up does not.");
    // Left and right together are right. Each row serves in fewer states than the one before.
    static constexpr std::array<Actions, 12> inputs{{
        {},
        {Right},
        {Left}, //
        {Jump},
        {Right, Jump},
        {Left, Jump}, //
        {Jump, Down},
        {Right, Jump, Down},
        {Left, Jump, Down}, //
        {Down},
        {Right, Down},
        {Left, Down}, //
    }};
    const std::span<const Actions> all = inputs;
    const Player& player = world.player;
    if (world.fate != Fate::Alive) {
        const bool mayRespawn = world.tick - world.stateSince >= stage.settings.respawnDelay;
        return all.first(mayRespawn ? 9 : 1);
    }
    if (player.isGrounded()) {
        // Down only turns a jump, which may be a remembered one, into a drop.
        return all.first(player.bufferLeft > 0 ? 12 : 9);
    }
    const bool jumpMatters = stage.settings.jumpBuffer > 0 || player.coyoteLeft > 0 ||
                             (player.verticalSpeed < 0 && !player.keepsRising) ||
                             (!stage.stompableEnemies.empty() && player.verticalSpeed > 0);
    return all.first(jumpMatters ? 6 : 3);
}

CourseState CourseSpace::stateOf(const World& world) {
    // A new member of `World` does not compile until it is named here. Coins, looks and where a
    // door leads have no bearing on where the player can go.
    const auto& [now, player, fate, checkpoint, coins, stomped, nextLevel, stateSince, facingLeft,
                 lastBounce] = world;
    const std::int64_t past = now - m_rhythm.start;
    CourseState state{.tick = static_cast<std::uint32_t>(
                          past < m_rhythm.period ? now : m_rhythm.start + past % m_rhythm.period),
                      .fate = fate};
    if (fate == Fate::Dead) {
        // Longer than any respawn delay.
        constexpr std::int64_t longDead = largestSetting / fixedPerPixel + 1;
        state.history = numberOf({checkpoint});
        state.ticksDead = static_cast<std::int32_t>(std::min(now - stateSince, longDead));
        return state;
    }
    state.history = checkpoint || !stomped->empty() ? numberOf({checkpoint, stomped}) : 0;
    state.inAir = !player.isGrounded();
    pairMembers(player, state,
                []<class Kept>(const auto& own, Kept& kept) { kept = static_cast<Kept>(own); });
    return state;
}

World CourseSpace::worldOf(const CourseState& state) const {
    const History& history = m_histories[state.history];
    World world{.tick = state.tick,
                .player = {.state = state.inAir ? PlayerState::Jump : PlayerState::Wait},
                .fate = state.fate,
                .checkpoint = history.checkpoint,
                .stompedEnemies = history.stomped,
                .stateSince = std::int64_t{state.tick} - state.ticksDead};
    pairMembers(world.player, state, [](auto& own, const auto& kept) { own = kept; });
    return world;
}

std::uint32_t CourseSpace::numberOf(const History& history) {
    const auto [entry, isNew] =
        m_numbers.try_emplace(history, static_cast<std::uint32_t>(m_histories.size()));
    if (isNew) {
        constexpr std::size_t overhead = 224;
        m_histories.push_back(history);
        m_bytes += overhead + history.stomped->size() * sizeof(EntityId);
    }
    return entry->second;
}

} // namespace tilestride::solving
