#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "tests/bench/support/full_hd_editor.h"
#include "tests/support/crowded_level.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/editor_context.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace tilestride::test {
namespace {

/// The select tool at 100%, amid one entity to twenty cells.
class CrowdEditor : public FullHdEditor {
public:
    explicit CrowdEditor(std::int64_t count) {
        Project crowded = project();
        const auto side = static_cast<int>(std::sqrt(20.0 * static_cast<double>(count)));
        crowded.levels.editAt(0).size = {side, side};
        addCrowd(crowded, static_cast<int>(count));
        open(std::move(crowded));
        context().tools.current.set(tool::selectObjects);
        lookAt(middle());
    }

    Vec2 middle() { return pixelBounds(level()).center(); }
    void lookAt(Vec2 center, double zoom = 1) {
        context().canvas.setViewOf(level().id, {center, zoom});
        finishFrame();
    }
    /// The player is in the middle.
    QPoint atPlayer() {
        return atPixel(editableEntities(project(), level()).front().bounds().center());
    }
};

int sway(int& frame) {
    return 20 + 16 * (++frame % 20);
}

/// Budget, for this and all below: 16 ms a frame with 50,000 entities.
void panAmongEntities(benchmark::State& state) {
    CrowdEditor editor(state.range(0));
    const double zoom = static_cast<double>(state.range(1)) / 100;
    editor.lookAt(editor.middle(), zoom);
    int frame = 0;
    for ([[maybe_unused]] auto step : state) {
        editor.lookAt(editor.middle() + Vec2{1, 1} * (++frame * 16 / zoom), zoom);
    }
}

void hoverOverEntities(benchmark::State& state) {
    CrowdEditor editor(state.range(0));
    int frame = 0;
    for ([[maybe_unused]] auto step : state) {
        moveMouse(editor.canvas(), {sway(frame), 200});
        finishFrame();
    }
}

void pickAnEntity(benchmark::State& state) {
    CrowdEditor editor(state.range(0));
    const QPoint player = editor.atPlayer();
    for ([[maybe_unused]] auto step : state) {
        editor.workspace().selectedEntities.set({});
        dragThrough(editor.canvas(), {player, player});
        finishFrame();
    }
    state.counters["selected"] = static_cast<double>(editor.workspace().selectedEntities->size());
}

void boxSelectEntities(benchmark::State& state) {
    CrowdEditor editor(state.range(0));
    const QPoint corner = editor.canvas()->rect().bottomRight() - QPoint(5, 5);
    for ([[maybe_unused]] auto step : state) {
        editor.workspace().selectedEntities.set({});
        dragThrough(editor.canvas(), {{5, 5}, corner});
        finishFrame();
    }
    state.counters["selected"] = static_cast<double>(editor.workspace().selectedEntities->size());
}

void dragEntities(benchmark::State& state) {
    CrowdEditor editor(state.range(0));
    std::vector<EntityId> ids = idsOf(editableEntities(editor.project(), editor.level()));
    ids.resize(static_cast<std::size_t>(state.range(1)));
    chooseEntities(editor.workspace(), ids);
    const QPoint player = editor.atPlayer();
    QTest::mousePress(editor.canvas(), Qt::LeftButton, {}, player);
    int frame = 0;
    for ([[maybe_unused]] auto step : state) {
        moveMouse(editor.canvas(), player + QPoint(sway(frame), 0), Qt::LeftButton);
        finishFrame();
    }
    QTest::mouseRelease(editor.canvas(), Qt::LeftButton, {}, player + QPoint(sway(frame), 0));
    if (!editor.workspace().document.canUndo()) {
        state.SkipWithError("Nothing moved");
    }
}

void crowdFrames(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->Iterations(30);
}

BENCHMARK(panAmongEntities)
    ->ArgNames({"entities", "zoom"})
    ->Args({5'000, 100})
    ->ArgsProduct({{50'000}, {100, 25, 5}})
    ->Apply(crowdFrames);
BENCHMARK(hoverOverEntities)->Arg(5'000)->Arg(50'000)->Apply(crowdFrames);
BENCHMARK(pickAnEntity)->Arg(5'000)->Arg(50'000)->Apply(crowdFrames);
BENCHMARK(boxSelectEntities)->Arg(5'000)->Arg(50'000)->Apply(crowdFrames);
BENCHMARK(dragEntities)
    ->ArgNames({"entities", "selected"})
    ->Args({5'000, 1})
    ->ArgsProduct({{50'000}, {1, 2'000}})
    ->Apply(crowdFrames);

} // namespace
} // namespace tilestride::test
