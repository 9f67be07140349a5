#include "core/edit/find/outline.h"
#include "core/edit/find/query.h"
#include "core/edit/ops/project_ops.h"
#include "tests/bench/support/full_hd_editor.h"
#include "tests/support/small_project.h"
#include "ui/level/outline/outline_view.h"
#include "ui/project/scripts/engine/script_engine.h"

#include <QLineEdit>
#include <QScrollBar>

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// 100,000 objects, shared out among the levels.
Project projectOfObjects(int levels) {
    IdSource ids(1);
    Project project = smallProject();
    project.levels = {};
    for (int index = 0; index < levels; ++index) {
        std::vector<Entity> entities;
        for (int count = 0; count < 100'000 / levels; ++count) {
            Entity& entity =
                entities.emplace_back(Entity{ids.next<EntityId>(),
                                             {},
                                             "Thing " + std::to_string(count),
                                             count % 2 == 0 ? "door" : "crate",
                                             toVec2(Point{count % 300, count / 300}) * 32});
            entity.properties.set("target", {"Room " + std::to_string(count % 500)});
            entity.properties.set("hp", {std::int64_t{count}});
        }
        Level& level =
            project.levels.add(makeLevel(ids, "Room " + std::to_string(index), {32, 32}, {16, 16}));
        level.worldPosition = {index * 512, 0};
        level.layers.push_back(layerOf(entities));
    }
    return project;
}

/// 100 ms.
void findInProject(benchmark::State& state, const char* text) {
    const Project project = projectOfObjects(500);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(searchProject(project, {project, text}));
    }
}
BENCHMARK_CAPTURE(findInProject, terms, "class:door target=\"room 8\"")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findInProject, nothing, "zebra")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findInProject, everything, "has:hp")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// A page a frame: 16 ms.
void scrollList(benchmark::State& state, int levels, const char* panel, const char* name) {
    FullHdEditor editor;
    editor.open(projectOfObjects(levels));
    editor.find<QLineEdit>("find.query")->setText("has:hp");
    editor.context().shell.showPanel(panel);
    auto* list = editor.find<ui::OutlineView>(name);
    list->refresh();
    finishFrame();
    QScrollBar* bar = list->verticalScrollBar();
    for ([[maybe_unused]] const auto iteration : state) {
        bar->setValue((bar->value() + bar->pageStep()) % (bar->maximum() + 1));
        finishFrame();
    }
    state.counters["rows"] = static_cast<double>(list->rows().size());
}
BENCHMARK_CAPTURE(scrollList, results, 500, "find", "find.results")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scrollList, levels, 500, "levels", "levels.tree")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond)
    ->Iterations(90);
BENCHMARK_CAPTURE(scrollList, objects, 1, "objects", "objects.tree")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// 2 s.
void scriptSetsAMillionCells(benchmark::State& state) {
    Project project = smallProject();
    project.levels.editAt(0).size = {1000, 1000};
    for ([[maybe_unused]] const auto iteration : state) {
        const auto done = ui::ScriptEngine(project, {}).evaluate({"fill.js", R"(
            const layer = project.levels[0].layers[0], tiles = project.tilesheets[0].tiles;
            for (let y = 0; y < 1000; ++y)
                for (let x = 0; x < 1000; ++x) layer.setCell(x, y, tiles[(x + y) % 64]);)"});
        if (!done) {
            state.SkipWithError(done.error().message().c_str());
        }
    }
}
BENCHMARK(scriptSetsAMillionCells)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace tilestride::test
