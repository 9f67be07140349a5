#include "core/io/formats/formats.h"
#include "core/io/native/project_files.h"
#include "core/io/tiled/export/export_map.h"
#include "core/model/built_in_prefabs.h"
#include "tests/bench/support/big_level.h"
#include "tests/bench/support/peak_heap.h"
#include "tests/bench/support/peak_memory.h"
#include "tests/support/dice.h"
#include "tests/support/saving.h"
#include "tests/support/scratch_folder.h"

#include <benchmark/benchmark.h>

/// Where a benchmark has two sizes, the larger holds ten times as much, and may cost twelve times
/// the time and `heapMB`. `peakMB` is how far the process grew; the program itself adds about 25
/// MB.
namespace tilestride::test {
namespace {

using MakeProject = Project (*)(int size, const std::filesystem::path& folder);

Project manyLevels(int count, const std::filesystem::path& folder) {
    Project project = bigLevel(48, folder);
    IdSource ids(2);
    for (Level level = project.levels[0]; std::ssize(project.levels) < count;) {
        level.id = ids.next<LevelId>();
        project.levels.add(level);
    }
    return project;
}

Project manyEntities(int count, const std::filesystem::path& folder) {
    Project project = bigLevel(48, folder);
    Level& level = project.levels.editAt(0);
    ensureBuiltInPrefab(project, builtin::coin, level.cellSize);
    IdSource ids(2);
    Dice dice(2);
    ObjectLayer coins;
    while (std::ssize(coins.entities) < count) {
        Entity coin;
        coin.id = ids.next<EntityId>();
        coin.prefab = builtin::coin;
        coin.position = {1.0 * dice.between(0, 30'000), 1.0 * dice.between(0, 30'000)};
        coins.entities.add(std::move(coin));
    }
    level.layers.push_back(makeLayer(ids.next<LayerId>(), "coins", std::move(coins)));
    return project;
}

/// A project of the benchmark's size, written to a file.
struct WrittenProject {
    WrittenProject(const benchmark::State& state, MakeProject make, const char* name,
                   tiled::CellEncoding encoding = tiled::CellEncoding::Csv)
        : project(make(static_cast<int>(state.range()), folder.path())), file(folder.path(name)) {
        ExportOptions options;
        options.set(tiled::encodingOption, static_cast<int>(encoding));
        written = exportFile(project, file, options).has_value();
    }

    ScratchFolder folder;
    Project project;
    std::filesystem::path file;
    bool written = false;
};

/// `work` tells whether it succeeded.
void timeFileWork(benchmark::State& state, const WrittenProject& source, const auto& work) {
    bool succeeded = source.written;
    {
        const PeakMemory memory(state);
        for ([[maybe_unused]] const auto iteration : state) {
            succeeded = succeeded && work();
        }
    }
    state.counters["heapMB"] = peakHeapOf([&] { succeeded = succeeded && work(); });
    if (!succeeded) {
        state.SkipWithError("a file could not be read or written");
    }
}

void inWallTime(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);
}

void atTwoLevelSides(benchmark::internal::Benchmark* run) {
    inWallTime(run->Arg(648)->Arg(2048));
}

/// What `tilestride export` does. Budgets: TMX to JSON 470 ms, JSON to TMX 1,200 ms; 270 MB each.
void convertLevel(benchmark::State& state, const char* from, const char* to) {
    const WrittenProject source(state, bigLevel, from);
    timeFileWork(state, source, [&] {
        const auto opened = readProject(source.file);
        return opened && exportFile(opened->project, source.folder.path(to));
    });
}
BENCHMARK_CAPTURE(convertLevel, tmxToJson, "in.tmx", "out.tmj")->Apply(atTwoLevelSides);
BENCHMARK_CAPTURE(convertLevel, jsonToTmx, "in.tmj", "out.tmx")->Apply(atTwoLevelSides);
BENCHMARK_CAPTURE(convertLevel, projectToGame, "in.stride", "out.json")->Apply(atTwoLevelSides);

/// Budget: a part of the 1 s and 165 MB that an overview picture has.
void readCompressedTmx(benchmark::State& state) {
    const WrittenProject source(state, bigLevel, "in.tmx", tiled::CellEncoding::Zlib);
    timeFileWork(state, source, [&] { return readProject(source.file).has_value(); });
}
BENCHMARK(readCompressedTmx)->Apply(atTwoLevelSides);

/// Budget: 1 s and 300 MB, with the first frame.
void readProjectFiles(benchmark::State& state, MakeProject make) {
    const WrittenProject source(state, make, "in.stride");
    timeFileWork(state, source, [&] { return readProject(source.file).has_value(); });
}
BENCHMARK_CAPTURE(readProjectFiles, side, bigLevel)->Apply(atTwoLevelSides);
BENCHMARK_CAPTURE(readProjectFiles, levels, manyLevels)->Arg(50)->Arg(500)->Apply(inWallTime);
BENCHMARK_CAPTURE(readProjectFiles, entities, manyEntities)
    ->Arg(5'000)
    ->Arg(50'000)
    ->Apply(inWallTime);

/// Only the painted level's file is rewritten.
void saveAfterStroke(benchmark::State& state, MakeProject make) {
    WrittenProject source(state, make, "in.stride");
    int row = 0;
    timeFileWork(state, source, [&] {
        const Project previous = source.project;
        TileGrid& tiles = source.project.levels.editAt(0).layers[0].as<TileLayer>()->tiles;
        tiles.fill(Region(Rect{0, row++, 20, 1}), {});
        return saveAgain(source.project, source.file, previous, stampsOf(source.file)).has_value();
    });
}
BENCHMARK_CAPTURE(saveAfterStroke, side, bigLevel)->Apply(atTwoLevelSides);
BENCHMARK_CAPTURE(saveAfterStroke, levels, manyLevels)->Arg(50)->Arg(500)->Apply(inWallTime);
BENCHMARK_CAPTURE(saveAfterStroke, entities, manyEntities)
    ->Arg(5'000)
    ->Arg(50'000)
    ->Apply(inWallTime);

/// Budgets for 200 maps: 1 s to open, and 50 ms to save a stroke.
void openFolderOfMaps(benchmark::State& state) {
    const WrittenProject source(state, manyLevels, "all.world");
    timeFileWork(state, source, [&] { return readProject(source.folder.path()).has_value(); });
}
BENCHMARK(openFolderOfMaps)->Arg(20)->Arg(200)->Apply(inWallTime);

/// With the stamps that the window takes before and after.
void saveStrokeInPlace(benchmark::State& state) {
    const WrittenProject source(state, manyLevels, "all.world");
    const std::filesystem::path root = source.folder.path();
    const Storage& storage = *builtInFormats().storageForOpening(root);
    Project project = readProject(root).value().project;
    int row = 0;
    timeFileWork(state, source, [&] {
        const Project previous = project;
        project.levels.editAt(0).layers[0].as<TileLayer>()->tiles.fill(
            Region(Rect{0, row++, 20, 1}), {});
        storage.conform(root, previous, project);
        WriteGuard guard;
        guard.trust(storage.stamps(root, previous));
        return storage.save(project, {root, guard}, &previous) &&
               storage.stamps(root, project) != guard.trusted();
    });
}
BENCHMARK(saveStrokeInPlace)->Arg(20)->Arg(200)->Apply(inWallTime);

} // namespace
} // namespace tilestride::test
