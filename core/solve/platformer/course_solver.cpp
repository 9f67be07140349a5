#include "core/solve/platformer/course_solver.h"

#include "core/play/runs/run.h"
#include "core/solve/platformer/space/state_table.h"
#include "core/solve/sokoban/space/budget.h"

namespace tilestride {

CourseResult solveCourse(const Stage& plain, const SolveOptions& options) {
    using namespace solving;
    const Budget budget(options.timeLimit, options.stop);
    const Stage stage = chartedStage(plain);
    CourseSpace space(commonRhythm(stage, MovingCoins::Ignored));
    StateTable seen;
    seen.add(space.stateOf(startWorld(stage)), {});
    for (std::uint32_t next = 0; next < seen.size(); ++next) {
        if (budget.isSpent() || seen.peakBytes() > options.memoryLimit) {
            return {};
        }
        const World from = space.worldOf(seen[next]);
        for (const Actions held : usefulInputs(stage, from)) {
            World world = from;
            step(stage, world, held);
            const auto entry = seen.add(space.stateOf(world), {next, held});
            if (world.fate == Fate::Won) {
                return {{Verdict::Beatable, formatInputs(seen.inputsTo(entry.number))}};
            }
        }
    }
    return {{Verdict::Impossible}};
}

} // namespace tilestride
