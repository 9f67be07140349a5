#include "core/edit/ops/sheet_removal.h"
#include "core/tools/paint/paint_tools.h"
#include "core/tools/selection/selection_tools.h"
#include "tests/bench/support/big_level.h"
#include "tests/bench/support/full_hd_editor.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/editor_context.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// Each counter is the milliseconds of one command on a whole layer of the big level, to the
/// finished frame. Budget: 250 ms, but for copy and paste, which run as tasks.
void commandsOnWholeLayer(benchmark::State& state) {
    FullHdEditor editor;
    editor.open(bigLevel(2048, editor.folder().path()));
    editor.workspace().layer.set(editor.level().layers.front().id);
    editor.context().canvas.setViewOf(editor.level().id, {pixelBounds(editor.level()).center(), 1});
    editor.canvas()->setFocus();
    const auto time = [&](const char* name, const auto& work) {
        finishFrame();
        QElapsedTimer timer;
        timer.start();
        work();
        finishFrame();
        state.counters[name] = static_cast<double>(timer.elapsed());
    };
    const auto click = [&] {
        QTest::mouseClick(editor.canvas(), Qt::LeftButton, {}, editor.canvas()->rect().center());
    };
    for ([[maybe_unused]] auto step : state) {
        for (const char* tool : {tool::wand, tool::sameTile}) {
            editor.context().tools.current.set(tool);
            time(tool, click);
            editor.trigger("edit.selectNone");
        }
        for (const char* action :
             {"edit.selectAll", "edit.copy", "edit.paste", "stamp.turnRight"}) {
            time(action, [&] { editor.trigger(action); });
        }
        time("place", click);
        time("level.duplicate", [&] { editor.trigger("level.duplicate"); });
        time("removeSheet", [&] {
            editor.workspace().stamp.set({});
            editor.workspace().document.edit(
                "Remove", [](Project& draft) { removeSheet(draft, draft.sheets[0].id); });
        });
    }
}

BENCHMARK(commandsOnWholeLayer)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
} // namespace tilestride::test
