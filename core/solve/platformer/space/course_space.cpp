#include "core/solve/platformer/space/course_space.h"

#include "core/base/hash.h"

#include <array>
#include <numeric>

namespace tilestride::solving {
namespace {

bool counts(const Mover& mover, MovingCoins coins) {
    return coins == MovingCoins::Counted ||
           std::ranges::any_of(mover.shapes(),
                               [](const Collider& shape) { return shape.role != Role::Coin; });
}

/// Generously more than one step looks around a player whom nothing pushes.
FixedVec reachOfStep(const PlatformerSettings& settings, const Player& player) {
    constexpr Fixed mostLips = 66;
    return {settings.walkSpeed + settings.cornerCorrection + fixedPerPixel,
            std::abs(player.verticalSpeed) + settings.jumpSpeed + settings.gravity +
                3 * shareOf(settings.walkSpeed + mostLips, settings.steepestSlope) +
                mostLips * settings.slopeLip + fixedPerPixel};
}

bool isMoverNear(const Stage& stage, const Box& area, MovingCoins coins) {
    bool found = false;
    const auto lookIn = [&](const Box& place) {
        stage.forEachMoverNear(place,
                               [&](const Mover& mover) { found = found || counts(mover, coins); });
    };
    lookIn(area);
    // A step that falls out of the bottom ends at the top.
    const Fixed height = stage.spawn.size().y;
    if (stage.settings.fallOut == FallOut::Wrap && area.bottom - height >= stage.bounds.bottom) {
        lookIn({area.left, stage.bounds.top, area.right, stage.bounds.top + height});
    }
    return found;
}

} // namespace

std::uint64_t CourseState::hash() const {
    // Odd multipliers spread the parts, so that one round of mixing is enough.
    const auto spread = [](std::int64_t part, std::uint64_t by) {
        return static_cast<std::uint64_t>(part) * by;
    };
    const std::int64_t small = (std::int64_t{bufferLeft} << 36) + (std::int64_t{coyoteLeft} << 20) +
                               (ticksDead << 5) + (static_cast<int>(fate) << 3) + (inAir ? 4 : 0) +
                               (keepsRising ? 2 : 0) + (jumpWasDown ? 1 : 0);
    return mixHash(
        0, spread(position.x, 0x9e3779b97f4a7c15) + spread(position.y, 0xc2b2ae3d27d4eb4f) +
               spread(verticalSpeed, 0x165667b19e3779f9) +
               spread(horizontalSpeed, 0x85ebca77c2b2ae63) + spread(tick, 0x27d4eb2f165667c5) +
               spread(history, 0xff51afd7ed558ccd) + spread(small, 1));
}

Rhythm commonRhythm(const Stage& stage, MovingCoins coins) {
    constexpr std::int64_t longest = std::int64_t{1} << 28;
    Rhythm common;
    for (const Mover& mover : stage.movers) {
        const Rhythm own = counts(mover, coins) ? mover.rhythm() : timeless;
        if (std::max({own.start, own.period, common.period}) > longest) {
            return endless;
        }
        common = {std::max(common.start, own.start), std::lcm(common.period, own.period)};
    }
    return common.period > longest ? endless : common;
}

bool mayMeetMover(const Stage& stage, const World& world, MovingCoins coins) {
    if (stage.movers.empty()) {
        return false;
    }
    const FixedVec reach = reachOfStep(stage.settings, world.player);
    if (world.fate != Fate::Dead) {
        return isMoverNear(stage, playerBox(stage, world).grown(reach), coins);
    }
    const auto checkpoint = stage.checkpoints.find(world.checkpoint);
    return isMoverNear(stage, stage.spawn.grown(reach), coins) ||
           (checkpoint != stage.checkpoints.end() &&
            isMoverNear(stage, checkpoint->second.grown(reach + stage.spawn.size()), coins));
}

std::span<const Actions> usefulInputs(const Stage& stage, const World& world) {
    using enum Action;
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

Stage chartedStage(const Stage& stage) {
    constexpr FixedVec mostSquaresFromSpawn{1024, 192};
    constexpr Fixed squaresAroundLevel = 24;
    const FixedVec size = stage.spawn.size();
    const Fixed grain = std::clamp(std::min(size.x, size.y) / 2, fixedPerPixel, 32 * fixedPerPixel);
    const Box level = stage.bounds.grown(FixedVec{grain, grain} * squaresAroundLevel);
    const Box near = Box::at(stage.spawn.corner(), {}).grown(mostSquaresFromSpawn * grain);
    const Box region{std::max(level.left, near.left), std::max(level.top, near.top),
                     std::min(level.right, near.right), std::min(level.bottom, near.bottom)};
    Stage charted = stage;
    if (!region.empty()) {
        std::vector<Box> taken;
        stage.forEachIn(region, [&](const Collider& still) { taken.push_back(still.box); });
        charted.openSpace = OpenSpace(region, grain, taken);
    }
    return charted;
}

CourseState CourseSpace::stateOf(const World& world) {
    const std::int64_t past = world.tick - m_rhythm.start;
    const auto tick = static_cast<std::uint32_t>(
        past < m_rhythm.period ? world.tick : m_rhythm.start + past % m_rhythm.period);
    if (world.fate == Fate::Dead) {
        // Longer than any respawn delay.
        constexpr std::int64_t longDead = largestSetting / fixedPerPixel + 1;
        return {.tick = tick,
                .history = numberOf({world.checkpoint}),
                .ticksDead =
                    static_cast<std::int16_t>(std::min(world.tick - world.stateSince, longDead)),
                .fate = Fate::Dead};
    }
    // Between ticks there is no direction, `jumpHeld` has no effect, and waiting is as walking.
    const Player& player = world.player;
    const bool hasHistory = world.checkpoint || !world.stompedEnemies->empty();
    return {.position = player.position,
            .verticalSpeed = player.verticalSpeed,
            .horizontalSpeed = static_cast<std::int32_t>(player.horizontalSpeed),
            .tick = tick,
            .history = hasHistory ? numberOf({world.checkpoint, world.stompedEnemies}) : 0,
            .bufferLeft = player.bufferLeft,
            .coyoteLeft = player.coyoteLeft,
            .fate = world.fate,
            .inAir = !player.isGrounded(),
            .keepsRising = player.keepsRising,
            .jumpWasDown = player.jumpWasDown};
}

World CourseSpace::worldOf(const CourseState& state) const {
    const History& history = m_histories[state.history];
    return {.tick = state.tick,
            .player = {.position = state.position,
                       .verticalSpeed = state.verticalSpeed,
                       .horizontalSpeed = state.horizontalSpeed,
                       .state = state.inAir ? PlayerState::Jump : PlayerState::Wait,
                       .keepsRising = state.keepsRising,
                       .jumpWasDown = state.jumpWasDown,
                       .bufferLeft = state.bufferLeft,
                       .coyoteLeft = state.coyoteLeft},
            .fate = state.fate,
            .checkpoint = history.checkpoint,
            .stompedEnemies = history.stomped,
            .stateSince = std::int64_t{state.tick} - state.ticksDead};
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
