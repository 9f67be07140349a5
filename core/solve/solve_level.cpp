#include "core/solve/solve_level.h"

#include "core/play/playable_lattice.h"
#include "core/play/sokoban/puzzle.h"
#include "core/solve/platformer/course_solver.h"
#include "core/solve/sokoban/solver.h"

namespace tilestride {

Result<SolveResult> solveLevel(const Project& project, const Level& level,
                               const SolveOptions& options) {
    if (const auto playable = requireOrthogonal(level); !playable) {
        return failure(playable.error());
    }
    if (level.mode == LevelMode::Sokoban) {
        return boardOf(level).and_then(Puzzle::start).map([&](const Puzzle& puzzle) {
            return solvePuzzle(puzzle.board(), options);
        });
    }
    return buildStage(project, level).map([&](const Stage& stage) {
        CourseResult result = solveCourse(stage, options);
        return SolveResult{result.verdict, std::move(result.moves)};
    });
}

} // namespace tilestride
