#include "core/solve/platformer/course_solver.h"
#include "tests/bench/solve_courses.h"

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// The argument is the course's seed.
void solveLedges(benchmark::State& state, Size size, const char* preset, Verdict expected) {
    const Stage stage = ledgeCourse(size, preset, expected == Verdict::Impossible,
                                    static_cast<std::uint64_t>(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state) {
        if (solveCourse(stage).verdict != expected) {
            state.SkipWithError("wrong verdict");
            break;
        }
    }
}

void onThreeCourses(benchmark::internal::Benchmark* run) {
    run->DenseRange(1, 3)->Unit(benchmark::kMillisecond)->UseRealTime();
}

constexpr Size shortCourse{40, 16};
constexpr Size longCourse{256, 32};

BENCHMARK_CAPTURE(solveLedges, shortImpossible, shortCourse, "classic", Verdict::Impossible)
    ->Apply(onThreeCourses);
BENCHMARK_CAPTURE(solveLedges, shortClassic, shortCourse, "classic", Verdict::Beatable)
    ->Apply(onThreeCourses);
BENCHMARK_CAPTURE(solveLedges, shortModern, shortCourse, "modern", Verdict::Beatable)
    ->Apply(onThreeCourses);
BENCHMARK_CAPTURE(solveLedges, longClassic, longCourse, "classic", Verdict::Beatable)
    ->Apply(onThreeCourses);
BENCHMARK_CAPTURE(solveLedges, longModern, longCourse, "modern", Verdict::Beatable)
    ->Apply(onThreeCourses);

} // namespace
} // namespace tilestride::test
