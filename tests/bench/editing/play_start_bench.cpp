#include "core/io/formats/formats.h"
#include "core/scene/play_session.h"
#include "tests/bench/support/big_level.h"
#include "tests/bench/support/full_hd_editor.h"
#include "tests/support/crowded_level.h"
#include "tests/support/small_project.h"
#include "ui/kit/context/editor_context.h"
#include "ui/kit/context/project_file.h"

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

void timeF5(benchmark::State& state, FullHdEditor& editor) {
    for ([[maybe_unused]] auto step : state) {
        editor.press("F5");
        finishFrame();
        state.PauseTiming();
        if (editor.canvas()->isVisible()) {
            state.SkipWithError("The level is not being played");
        }
        editor.press("F5");
        finishFrame();
        state.ResumeTiming();
    }
}

/// Budget: 50 ms from F5 to the first frame.
void startPlayingSample(benchmark::State& state) {
    FullHdEditor editor;
    editor.open(openFile(ui::sampleFiles().at(0)).value().project);
    timeF5(state, editor);
}

/// Budget: the same.
void startPlayingBigLevel(benchmark::State& state) {
    FullHdEditor editor;
    Project project = bigLevel(2048, editor.folder().path());
    addCrowd(project, static_cast<int>(state.range(0)));
    editor.open(std::move(project));
    timeF5(state, editor);
}

/// Budget: 1 ms for a tick and its list of things to draw.
void playAmongEntities(benchmark::State& state) {
    Project project = smallProject();
    project.levels.editAt(0).size = {1000, 1000};
    addCrowd(project, static_cast<int>(state.range(0)));
    PlaySession session = PlaySession::start(project, project.levels[0]).value();
    for ([[maybe_unused]] auto step : state) {
        session.tick({});
        benchmark::DoNotOptimize(session.draw(session.shot({1920, 1080})));
    }
}

BENCHMARK(startPlayingSample)->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK(startPlayingBigLevel)
    ->ArgName("entities")
    ->Arg(0)
    ->Arg(50'000)
    ->Unit(benchmark::kMillisecond)
    ->Iterations(5);
BENCHMARK(playAmongEntities)
    ->Arg(5'000)
    ->Arg(50'000)
    ->Unit(benchmark::kMillisecond)
    ->Iterations(300);

} // namespace
} // namespace tilestride::test
