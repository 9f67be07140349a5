#include "core/io/formats/formats.h"
#include "core/rules/retiling.h"
#include "core/tools/tool_box.h"
#include "tests/bench/support/big_level.h"
#include "tests/bench/support/full_hd_editor.h"
#include "tests/support/ruled_project.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// The file that `RULES_PROJECT` names, or else 21 levels with 30 random rules.
Project projectWithRules(const ScratchFolder& folder) {
    if (const QString named = qEnvironmentVariable("RULES_PROJECT"); !named.isEmpty()) {
        return readProject(named.toStdString()).value().project;
    }
    Dice dice(1);
    RuledProject ruled(21, {32, 32});
    const Tilesheet atlas = bigLevel(1, folder.path("")).sheets[0];
    ruled.project.sheets.editAt(0).image = atlas.image;
    for (int count = 0; count < 30; ++count) {
        TileRule rule = randomRule(dice);
        rule.stops = true;
        rule.offset = rule.jitterMost = {};
        rule.pivot = {};
        std::erase_if(rule.variants, [](const RuleVariant& each) { return each.prefab; });
        ruled.add(rule);
    }
    for (std::size_t count = 0; count < 300; ++count) {
        ruled.values(count % 21)
            .values.fill(Region(dice.rectIn({0, 0, 32, 32})), dice.between(0, 3));
    }
    retileProject(ruled.project);
    return ruled.project;
}

/// The topmost shown rule layer that has tiles, in the largest level.
std::pair<LevelId, LayerId> largestRuleLayer(const Project& project) {
    const Level& level = *std::ranges::max_element(
        project.levels, {}, [](const Level& each) { return each.size.width * each.size.height; });
    LayerId found;
    for (const Layer& layer : level.layers) {
        found = layer.as<RuleLayer>() && !layer.as<RuleLayer>()->planes.empty() ? layer.id : found;
    }
    return {level.id, found};
}

/// From a move of the brush to the finished repaint: 8 ms at the 99th percentile.
void rulesUnderTheBrush(benchmark::State& state) {
    FullHdEditor editor;
    editor.open(projectWithRules(editor.folder()));
    const auto [level, layer] = largestRuleLayer(editor.project());
    editor.workspace().level.set(level);
    editor.workspace().layer.set(layer);
    finishFrame();
    Dice dice(1);
    const Rect cells = cellBounds(editor.level());
    std::vector<double> times;
    Point cell;
    for ([[maybe_unused]] const auto iteration : state) {
        // Strokes of 25 cells, which paint and erase in turn.
        if (times.size() % 25 == 0) {
            QTest::mouseRelease(editor.canvas(), Qt::LeftButton, {}, editor.atCell(cell));
            editor.context().tools.current.set(times.size() % 50 == 0 ? "brush" : "eraser");
            cell = dice.pointIn(cells);
            QTest::mousePress(editor.canvas(), Qt::LeftButton, {}, editor.atCell(cell));
            finishFrame();
        }
        cell = {std::clamp(cell.x + (dice.oneIn(4) ? -1 : 1), 0, cells.width - 1),
                std::clamp(cell.y + dice.between(-1, 1), 0, cells.height - 1)};
        QElapsedTimer timer;
        timer.start();
        moveMouse(editor.canvas(), editor.atCell(cell), Qt::LeftButton);
        finishFrame();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    QTest::mouseRelease(editor.canvas(), Qt::LeftButton, {}, editor.atCell(cell));
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    if (editor.workspace().document.history().stepCount() < 10) {
        state.SkipWithError("the brush painted little");
    }
}
BENCHMARK(rulesUnderTheBrush)->Unit(benchmark::kMillisecond)->Iterations(1000);

void timeRetiling(benchmark::State& state, const Project& project) {
    for ([[maybe_unused]] const auto iteration : state) {
        Project retiled = project;
        retileProject(retiled);
        benchmark::DoNotOptimize(retiled);
    }
}

/// 100 ms.
void rulesOverAProject(benchmark::State& state) {
    const ScratchFolder folder;
    timeRetiling(state, projectWithRules(folder));
}
BENCHMARK(rulesOverAProject)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Its largest level, repeated to 1024 x 1024 cells: 1 s.
void rulesOverALargeLevel(benchmark::State& state) {
    constexpr int side = 1024;
    const ScratchFolder folder;
    Project project = projectWithRules(folder);
    const LevelId kept = largestRuleLayer(project).first;
    project.levels.removeIf([kept](const Level& level) { return level.id != kept; });
    Level& level = project.levels.editAt(0);
    const Size own = std::exchange(level.size, {side, side});
    editEachLayer(level.layers, [&](Layer& layer) {
        if (auto* values = layer.as<ValueLayer>()) {
            Region({0, 0, side, side}).forEachCell([&](Point cell) {
                values->values.set(cell,
                                   values->values.at({cell.x % own.width, cell.y % own.height}));
            });
        }
    });
    timeRetiling(state, project);
}
BENCHMARK(rulesOverALargeLevel)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace tilestride::test
