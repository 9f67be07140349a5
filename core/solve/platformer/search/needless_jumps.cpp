#include "core/solve/platformer/search/needless_jumps.h"

#include <algorithm>
#include <span>

namespace tilestride::solving {
namespace {

/// These bound the work on a long run.
constexpr std::int64_t mostWalkedTicks = 300'000;
constexpr std::size_t mostJumpsAtOnce = 8;

/// Replaces the stretch from a landing to a later take-off by one on foot.
class JumpRemover {
public:
    JumpRemover(const Stage& stage, std::vector<Actions> inputs)
        : m_stage(stage), m_inputs(std::move(inputs)) {
        replayFrom(0);
    }

    std::vector<Actions> run(const Budget& budget) && {
        for (std::size_t from = 0; m_ticks < mostWalkedTicks && !budget.isSpent();) {
            const std::vector<std::size_t> ends = takeOffsFrom(from);
            if (ends.size() < 2) {
                break;
            }
            std::size_t first = ends.front();
            while (first > from && m_worlds[first - 1].player.isGrounded()) {
                --first;
            }
            std::optional<std::size_t> walked;
            for (std::size_t last = ends.size() - 1; last > 0 && !walked; --last) {
                walked = goOnFoot(first, ends[last]);
            }
            from = walked ? first + *walked : ends.front() + 1;
        }
        return std::move(m_inputs);
    }

private:
    /// A try at a stretch.
    struct Walk {
        World world;
        std::vector<Actions> inputs;
    };

    /// The win counts as the last.
    std::vector<std::size_t> takeOffsFrom(std::size_t from) const {
        std::vector<std::size_t> ticks;
        for (std::size_t tick = from; tick < m_worlds.size() && ticks.size() <= mostJumpsAtOnce;
             ++tick) {
            if (tick == m_inputs.size() ||
                (m_worlds[tick].player.isGrounded() && !m_worlds[tick + 1].player.isGrounded())) {
                ticks.push_back(tick);
            }
        }
        return ticks;
    }

    /// How many ticks the stretch then takes, if it can be done.
    std::optional<std::size_t> goOnFoot(std::size_t first, std::size_t end) {
        const Fixed target = m_worlds[end].player.position.x;
        const auto gapOf = [target](const Walk& walk) {
            return std::abs(target - walk.world.player.position.x);
        };
        const auto toward = [target](const Walk& walk) {
            return Actions{walk.world.player.position.x < target ? Action::Right : Action::Left};
        };
        const auto ticksLeft = [&](const Walk& walk) { return end - first - walk.inputs.size(); };
        const auto goesOn = [&](const Walk& walk) {
            return walk.world.fate == Fate::Alive && ticksLeft(walk) > 0;
        };

        Walk straight{m_worlds[first], {}};
        const Actions onward = toward(straight);
        while (goesOn(straight) && gapOf(straight) > 0 && toward(straight) == onward) {
            advance(straight, onward);
        }
        if (splice(first, end, straight)) {
            return straight.inputs.size();
        }
        if (m_stage.movers.empty()) {
            return std::nullopt;
        }

        // A rehearsal counts the steps that are left after a wait or a ride. They come in one go.
        std::size_t steps = 0;
        for (Walk rehearsal{m_worlds[first], {}}; goesOn(rehearsal);) {
            const Fixed range =
                static_cast<Fixed>(ticksLeft(rehearsal)) * m_stage.settings.walkSpeed;
            const bool isLate = gapOf(rehearsal) >= range;
            steps += isLate ? 1 : 0;
            advance(rehearsal, isLate ? toward(rehearsal) : Actions{});
        }
        Walk waiting{m_worlds[first], {}};
        while (goesOn(waiting)) {
            advance(waiting, ticksLeft(waiting) <= steps ? toward(waiting) : Actions{});
        }
        return splice(first, end, waiting) ? std::optional(waiting.inputs.size()) : std::nullopt;
    }

    bool isNear(const World& one, const World& other) const {
        const FixedVec off = one.player.position - other.player.position;
        return std::max(std::abs(off.x), std::abs(off.y)) <= 2 * m_stage.settings.walkSpeed;
    }

    void advance(Walk& walk, Actions held) {
        ++m_ticks;
        step(m_stage, walk.world, held);
        walk.inputs.push_back(held);
    }

    /// Takes the walk into the run, if the rest of the run wins after it.
    bool splice(std::size_t first, std::size_t end, Walk walk) {
        const bool arrived = isNear(walk.world, m_worlds[end]);
        for (std::size_t tick = end;
             arrived && tick < m_inputs.size() && walk.world.fate == Fate::Alive; ++tick) {
            advance(walk, m_inputs[tick]);
        }
        if (walk.world.fate != Fate::Won) {
            return false;
        }
        m_inputs.resize(first);
        m_inputs.insert(m_inputs.end(), walk.inputs.begin(), walk.inputs.end());
        replayFrom(first);
        return true;
    }

    void replayFrom(std::size_t first) {
        m_worlds.resize(first + 1);
        World world = m_worlds.back();
        for (const Actions held : std::span(m_inputs).subspan(first)) {
            step(m_stage, world, held);
            m_worlds.push_back(world);
        }
    }

    const Stage& m_stage;
    std::vector<Actions> m_inputs;
    /// Before each tick, and after the last.
    std::vector<World> m_worlds{startWorld(m_stage)};
    std::int64_t m_ticks = 0;
};

} // namespace

std::vector<Actions> withoutNeedlessJumps(const Stage& stage, std::vector<Actions> inputs,
                                          const Budget& budget) {
    return JumpRemover(stage, std::move(inputs)).run(budget);
}

} // namespace tilestride::solving
