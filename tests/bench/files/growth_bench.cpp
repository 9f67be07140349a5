#include "core/io/formats/formats.h"
#include "core/model/built_in_prefabs.h"
#include "core/model/components.h"
#include "core/model/property_list.h"
#include "core/play/platformer/world.h"
#include "core/solve/problems/project_checker.h"
#include "tests/bench/support/peak_heap.h"
#include "tests/support/course.h"
#include "tests/support/jagged_ring.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"

#include <benchmark/benchmark.h>

/// Ten times as much of one thing may cost twelve times the time and `heapMB`.
namespace tilestride::test {
namespace {

using GrowProject = void (*)(Project& project, int count);

void addPolygonPoints(Project& project, int count) {
    Entity& ring = placeEntity(project, builtin::block, {});
    setField(ring.components, field::shapeKind, toEnumValue(ShapeKind::Polygon));
    setField(ring.components, field::points, jaggedRing(static_cast<std::size_t>(count)));
}

void addManyLayers(Project& project, int count) {
    IdSource ids(3);
    TileLayer row;
    row.tiles.fill(Region(Rect{0, 19, 30, 1}), smallTile(0));
    for (int index = 0; index < count; ++index) {
        project.levels.editAt(0).layers.push_back(makeLayer(ids.next<LayerId>(), "Tiles", row));
    }
}

void addManyProperties(Project& project, int count) {
    std::array<std::vector<Property>, 2> halves;
    for (std::int64_t index = 0; index < count; ++index) {
        halves.at(index % 2).push_back({"key" + std::to_string(index), {index}});
    }
    placeEntity(project, builtin::coin, {0, 0, 8, 8}).properties = propertiesFrom(halves[0]);
    project.prefabs.edit(builtin::coin)->properties = propertiesFrom(halves[1]);
}

void addFarCells(Project& project, int distance) {
    Level& level = project.levels.editAt(0);
    level.unbounded = true;
    level.layers[0].as<TileLayer>()->tiles.set({0, 0}, smallTile(0));
    level.layers[0].as<TileLayer>()->tiles.set({distance, distance}, smallTile(0));
}

void timeGrowth(benchmark::State& state, GrowProject grow,
                const std::function<bool(const Project&)>& work) {
    Project project = flatCourse();
    grow(project, static_cast<int>(state.range()));
    bool succeeded = true;
    for ([[maybe_unused]] const auto iteration : state) {
        succeeded = succeeded && work(project);
    }
    state.counters["heapMB"] = peakHeapOf([&] { succeeded = succeeded && work(project); });
    if (!succeeded) {
        state.SkipWithError("the work failed");
    }
}

void atTwoCounts(benchmark::internal::Benchmark* run) {
    run->Arg(3'000)
        ->Arg(30'000)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime()
        ->Iterations(3);
}

/// Writes the project in each format, and reads it back.
void growthOfFiles(benchmark::State& state, GrowProject grow) {
    timeGrowth(state, grow, [](const Project& project) {
        const ScratchFolder folder;
        return std::ranges::all_of(
            std::array{"a.stride", "a.json", "a.tmx", "a.tmj"}, [&](const char* name) {
                return exportFile(project, folder.path(name)) && readProject(folder.path(name));
            });
    });
}
BENCHMARK_CAPTURE(growthOfFiles, points, addPolygonPoints)->Apply(atTwoCounts);
BENCHMARK_CAPTURE(growthOfFiles, layers, addManyLayers)->Apply(atTwoCounts);
BENCHMARK_CAPTURE(growthOfFiles, properties, addManyProperties)->Apply(atTwoCounts);
BENCHMARK_CAPTURE(growthOfFiles, distance, addFarCells)->Apply(atTwoCounts);

/// Checks the project, and plays it for a second.
void growthOfPlay(benchmark::State& state, GrowProject grow) {
    timeGrowth(state, grow, [](const Project& project) {
        const Stage stage = buildStage(project, project.levels[0]).value();
        World world = startWorld(stage);
        while (world.tick < 60) {
            step(stage, world, {Action::Right, Action::Jump});
        }
        return ProjectChecker().check(project, {}, {}).has_value();
    });
}
BENCHMARK_CAPTURE(growthOfPlay, points, addPolygonPoints)->Apply(atTwoCounts);
BENCHMARK_CAPTURE(growthOfPlay, layers, addManyLayers)->Apply(atTwoCounts);
BENCHMARK_CAPTURE(growthOfPlay, properties, addManyProperties)->Apply(atTwoCounts);
BENCHMARK_CAPTURE(growthOfPlay, distance, addFarCells)->Apply(atTwoCounts);

} // namespace
} // namespace tilestride::test
