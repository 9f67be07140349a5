#include "core/solve/platformer/search/tidy_run.h"

#include "core/solve/platformer/search/needless_jumps.h"
#include "core/solve/platformer/space/course_space.h"

namespace tilestride::solving {
namespace {

/// Bounds the work on a long run.
constexpr std::int64_t mostTrialTicks = 400'000;

class RunTidier {
public:
    RunTidier(const Stage& stage, std::vector<Actions> inputs)
        : m_stage(stage), m_inputs(std::move(inputs)) {
        replayFrom(0);
    }

    /// Tries to leave each of `keys` as it was, at every tick where that changes.
    void sweep(std::initializer_list<Action> keys, const Budget& budget) {
        for (std::size_t first = 0; first < m_inputs.size() && m_trialTicks < mostTrialTicks;
             ++first) {
            const Actions before = first == 0 ? Actions{} : m_inputs[first - 1];
            if (copied(keys, before, m_inputs[first]) != m_inputs[first]) {
                if (budget.isSpent()) {
                    return;
                }
                tryToHold(keys, before, first);
            }
        }
    }

    /// Lets go of down in each stretch of the same keys where it changes nothing.
    void releaseDown() {
        for (std::size_t first = 0, end = 0; first < m_inputs.size(); first = end) {
            const Actions held = m_inputs[first];
            const Actions released = copied({Action::Down}, {}, held);
            World world = m_space.worldOf(m_states[first]);
            for (; end < m_inputs.size() && m_inputs[end] == held; ++end) {
                step(m_stage, world, released);
            }
            if (m_space.stateOf(world) == m_states[end]) {
                std::ranges::fill(std::span(m_inputs).subspan(first, end - first), released);
            }
        }
    }

    std::vector<Actions> inputs() && { return std::move(m_inputs); }

private:
    static Actions copied(std::initializer_list<Action> keys, Actions from, Actions to) {
        for (const Action key : keys) {
            to.remove(key);
            if (from.has(key)) {
                to.add(key);
            }
        }
        return to;
    }

    void tryToHold(std::initializer_list<Action> keys, Actions before, std::size_t first) {
        std::vector<Actions> trial = m_inputs;
        const Actions changed = m_inputs[first];
        std::size_t end = first;
        for (; end < trial.size() && copied(keys, changed, trial[end]) == trial[end]; ++end) {
            trial[end] = copied(keys, before, trial[end]);
        }
        if (stillWins(trial, first, end)) {
            m_inputs = std::move(trial);
            replayFrom(first);
        }
    }

    /// `trial` differs from the run between `first` and `end`.
    bool stillWins(std::span<const Actions> trial, std::size_t first, std::size_t end) {
        World world = m_space.worldOf(m_states[first]);
        for (std::size_t tick = first; tick < trial.size(); ++tick) {
            ++m_trialTicks;
            const StepEvents events = step(m_stage, world, trial[tick]);
            if (events.won || (tick + 1 >= end && m_space.stateOf(world) == m_states[tick + 1])) {
                return true;
            }
            if (events.died && m_states[tick + 1].fate != Fate::Dead) {
                return false;
            }
        }
        return false;
    }

    /// Also ends the run at its win.
    void replayFrom(std::size_t first) {
        m_states.resize(first + 1);
        World world = m_space.worldOf(m_states.back());
        for (std::size_t tick = first; tick < m_inputs.size() && world.fate != Fate::Won; ++tick) {
            ++m_trialTicks;
            step(m_stage, world, m_inputs[tick]);
            m_states.push_back(m_space.stateOf(world));
        }
        m_inputs.resize(m_states.size() - 1);
    }

    const Stage& m_stage;
    std::vector<Actions> m_inputs;
    CourseSpace m_space{endless};
    /// Before each tick, and after the last.
    std::vector<CourseState> m_states{m_space.stateOf(startWorld(m_stage))};
    std::int64_t m_trialTicks = 0;
};

} // namespace

std::vector<Actions> tidiedRun(const Stage& stage, std::vector<Actions> inputs,
                               const Budget& budget) {
    RunTidier tidier(stage, std::move(inputs));
    tidier.releaseDown();
    // One change that goes may free another.
    for (int round = 0; round < 2; ++round) {
        tidier.sweep({Action::Jump}, budget);
        tidier.sweep({Action::Left, Action::Right}, budget);
    }
    // After the sweeps of jump, since holding it to save a key change makes more jumps.
    RunTidier walker(stage, withoutNeedlessJumps(stage, std::move(tidier).inputs(), budget));
    walker.sweep({Action::Left, Action::Right}, budget);
    return std::move(walker).inputs();
}

} // namespace tilestride::solving
