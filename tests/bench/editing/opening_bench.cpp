#include "core/io/formats/formats.h"
#include "tests/bench/support/big_level.h"
#include "tests/bench/support/full_hd_editor.h"
#include "ui/kit/context/editor_context.h"
#include "ui/project/files/file_controller.h"

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// From the files of `project` to its first frame.
void timeOpening(benchmark::State& state, FullHdEditor& editor, const Project& project) {
    const auto file = editor.folder().path("opened.stride");
    if (!exportFile(project, file)) {
        state.SkipWithError("The project cannot be saved");
    }
    for ([[maybe_unused]] auto step : state) {
        if (!editor.context().files.open(file)) {
            state.SkipWithError("The project cannot be opened");
        }
        finishFrame();
    }
}

/// Budget: 1 s.
void openBigLevelInWindow(benchmark::State& state) {
    FullHdEditor editor;
    timeOpening(state, editor, bigLevel(2048, editor.folder().path()));
}

/// Budget: 1 s for 500.
void openLevelsInWindow(benchmark::State& state) {
    FullHdEditor editor;
    Project project = bigLevel(32, editor.folder().path());
    while (std::ssize(project.levels) < state.range(0)) {
        Level copy = project.levels[0];
        copy.id = editor.workspace().document.ids().next<LevelId>();
        project.levels.add(std::move(copy));
    }
    timeOpening(state, editor, project);
}

/// Budget: ten times the layers cost at most twelve times as much.
void openLayersInWindow(benchmark::State& state) {
    FullHdEditor editor;
    Project project = bigLevel(32, editor.folder().path());
    std::vector<Layer>& layers = project.levels.editAt(0).layers;
    while (std::ssize(layers) < state.range(0)) {
        Layer copy = layers[2];
        copy.id = editor.workspace().document.ids().next<LayerId>();
        layers.push_back(std::move(copy));
    }
    timeOpening(state, editor, project);
}

void openings(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->Iterations(1)->UseRealTime();
}

BENCHMARK(openBigLevelInWindow)->Apply(openings);
BENCHMARK(openLevelsInWindow)->Arg(50)->Arg(500)->Apply(openings);
BENCHMARK(openLayersInWindow)->Arg(300)->Arg(3000)->Apply(openings);

} // namespace
} // namespace tilestride::test
