#include "core/edit/workspace.h"
#include "core/scene/draw_list.h"
#include "core/tools/objects/entity_picking.h"
#include "tests/bench/support/big_level.h"
#include "tests/bench/support/full_hd_editor.h"
#include "tests/support/crowded_level.h"
#include "ui/art/tilesheet/atlas_view.h"
#include "ui/canvas/level_canvas.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/render/level_image.h"
#include "ui/kit/context/conversions.h"

#include <QElapsedTimer>
#include <QPainter>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace tilestride::test {
namespace {

constexpr int framedSide = 2048;
constexpr QSize fullHd(1920, 1080);

/// The editor on the big level, at the zoom that the benchmark's first argument divides by.
struct BigView : FullHdEditor {
    explicit BigView(const benchmark::State& state, Orientation orientation = {}) {
        Project big = bigLevel(framedSide, folder().path(""));
        big.levels.editAt(0).lattice.orientation = orientation;
        open(std::move(big));
        viewport().setView(pixelBounds(level()).center(),
                           1.0 / static_cast<double>(state.range(0)));
        finishFrame();
    }

    ui::Viewport& viewport() { return context().canvas.viewport(); }

    /// Grows the window until the canvas itself is 1920 x 1080.
    void growCanvas() {
        for (int attempt = 0; attempt < 8 && canvas()->size() != fullHd; ++attempt) {
            window().resize(window().size() + fullHd - canvas()->size());
            finishFrame();
        }
    }
};

/// 100%, 25% and the whole level.
void atEachZoom(benchmark::internal::Benchmark* run) {
    run->ArgName("zoomOut")->Arg(1)->Arg(4)->Arg(32)->Unit(benchmark::kMillisecond);
}

/// The yardstick: one QPainter call for each tile in sight.
void frameTileByTile(benchmark::State& state) {
    const ScratchFolder folder;
    const Project project = bigLevel(framedSide, folder.path(""));
    const Level& level = project.levels[0];
    const QImage atlas = ui::loadImage(folder.path("atlas.png")).value_or(QImage());
    const auto zoomOut = static_cast<int>(state.range(0));
    const Rect cells = level.grid()
                           .cellsIn(RectF::at({}, toVec2(ui::fromQt(fullHd * zoomOut))))
                           .intersected(cellBounds(level));
    QImage frame(fullHd, QImage::Format_RGB32);
    for ([[maybe_unused]] const auto iteration : state) {
        QPainter painter(&frame);
        painter.fillRect(frame.rect(), Qt::darkGray);
        painter.scale(1.0 / zoomOut, 1.0 / zoomOut);
        for (const Layer& layer : level.layers) {
            const auto* content = layer.as<TileLayer>();
            Region(content ? cells : Rect{}).forEachCell([&](Point at) {
                if (const Cell cell = content->tiles.at(at); !cell.empty()) {
                    painter.drawImage(ui::toQt(at) * 16, atlas,
                                      QRect(ui::toQt(cell.tile.key) * 16, QSize(16, 16)));
                }
            });
        }
    }
}
BENCHMARK(frameTileByTile)->Apply(atEachZoom);

void panBackAndForth(benchmark::State& state, ui::Viewport& viewport) {
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        viewport.panBy(QPointF(24, 10) * ((step++ + 20) / 40 % 2 == 0 ? 1 : -1));
        finishFrame();
    }
}

/// Against the yardstick: no slower at 100%, 10 times faster at 25%, 200 times for the whole level.
void framePanning(benchmark::State& state) {
    BigView editor(state);
    editor.growCanvas();
    panBackAndForth(state, editor.viewport());
}
BENCHMARK(framePanning)->Apply(atEachZoom);

void framePanningIsometric(benchmark::State& state) {
    BigView editor(state, Orientation::Isometric);
    editor.growCanvas();
    panBackAndForth(state, editor.viewport());
}
BENCHMARK(framePanningIsometric)->Apply(atEachZoom);

/// Every cell of every layer is solid.
void showCollision(BigView& editor) {
    editor.workspace().editLevel("Make solid", [](Level& level) {
        editEachLayer(level.layers, [](Layer& layer) { layer.collision = CollisionKind::Solid; });
    });
    editor.trigger("view.collision");
    finishFrame();
}

void framePanningCollision(benchmark::State& state) {
    BigView editor(state);
    editor.growCanvas();
    showCollision(editor);
    panBackAndForth(state, editor.viewport());
}
BENCHMARK(framePanningCollision)->Apply(atEachZoom)->Iterations(40);

void frameHovering(benchmark::State& state) {
    BigView editor(state);
    editor.growCanvas();
    editor.dragTiles({3, 3}, {3, 3});
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        moveMouse(editor.canvas(), {200 + ++step % 80 * 16, 500});
        finishFrame();
    }
}
BENCHMARK(frameHovering)->Apply(atEachZoom)->Iterations(500);

/// With nothing cached, as after each step of zoom.
void frameCold(benchmark::State& state) {
    BigView editor(state);
    editor.growCanvas();
    const double zoom = editor.viewport().zoom();
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        editor.viewport().zoomTo(64);
        finishFrame();
        state.ResumeTiming();
        editor.viewport().zoomTo(zoom);
        finishFrame();
    }
}
BENCHMARK(frameCold)->Apply(atEachZoom)->Iterations(20);

/// From a move of the brush to the finished repaint of the window: 8 ms at the 99th percentile.
void framePainting(benchmark::State& state, bool withCollision) {
    BigView editor(state);
    editor.growCanvas();
    if (withCollision) {
        showCollision(editor);
    }
    editor.dragTiles({3, 3}, {3, 3});
    const Project before = editor.project();
    const QPoint middle = editor.canvas()->rect().center();
    QTest::mousePress(editor.canvas(), Qt::LeftButton, {}, middle);
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        const double turn = static_cast<double>(times.size()) / 25;
        const QPointF to = QPointF(std::cos(turn), std::sin(turn)) * (100 + 16 * turn);
        QElapsedTimer timer;
        timer.start();
        moveMouse(editor.canvas(), middle + to.toPoint(), Qt::LeftButton);
        finishFrame();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    QTest::mouseRelease(editor.canvas(), Qt::LeftButton, {}, middle);
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    if (editor.project() == before) {
        state.SkipWithError("the brush painted nothing");
    }
}
BENCHMARK_CAPTURE(framePainting, plain, false)->Apply(atEachZoom)->Iterations(500);
BENCHMARK_CAPTURE(framePainting, collision, true)->Apply(atEachZoom)->Iterations(500);

/// 32,400 animated tiles in sight, which all change in every frame: 16 ms.
void frameAnimatedTiles(benchmark::State& state) {
    BigView editor(state);
    editor.growCanvas();
    editor.workspace().document.edit("Animate", [](Project& project) {
        Tilesheet& sheet = project.sheets.editAt(0);
        const ClipId clip{1};
        project.clips.add({.id = clip,
                           .frames = {Frame::ofTile({sheet.id, {0, 1}}, 16),
                                      Frame::ofTile({sheet.id, {1, 1}}, 16)}});
        for (int column = 0; column < 8; ++column) {
            sheet.tiles[{column, 0}].clip = clip;
        }
    });
    editor.context().canvas.setFollowsPlayhead(true);
    Time time{};
    for ([[maybe_unused]] const auto iteration : state) {
        editor.workspace().playhead.set(time += std::chrono::milliseconds(16));
        finishFrame();
    }
}
BENCHMARK(frameAnimatedTiles)->ArgName("zoomOut")->Arg(2)->Unit(benchmark::kMillisecond);

/// 50,000 entities, all in sight.
struct CrowdView : FullHdEditor {
    CrowdView() {
        Project crowded = project();
        crowded.levels.editAt(0).size = {1000, 1000};
        addCrowd(crowded, 50'000);
        open(std::move(crowded));
        context().canvas.setViewOf(level().id, {pixelBounds(level()).center(), 0.05});
        finishFrame();
    }
};

void frameEditingCrowd(benchmark::State& state) {
    CrowdView editor;
    const EntityId player = editableEntities(editor.project(), editor.level()).front().id();
    for ([[maybe_unused]] const auto iteration : state) {
        editor.workspace().editLevel(
            "Move", [&](Level& level) { editEntity(level, player)->position.x += 16; });
        finishFrame();
    }
}
BENCHMARK(frameEditingCrowd)->Unit(benchmark::kMillisecond)->Iterations(30);

void frameZoomingCrowd(benchmark::State& state) {
    CrowdView editor;
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        editor.context().canvas.viewport().zoomTo(++step % 2 == 0 ? 0.05 : 0.04);
        finishFrame();
    }
}
BENCHMARK(frameZoomingCrowd)->Unit(benchmark::kMillisecond)->Iterations(30);

/// An atlas of 8192 x 8192 pixels in the tilesheet panel: 16 ms.
void scrollHugeAtlas(benchmark::State& state) {
    FullHdEditor editor;
    QImage atlas(8192, 8192, QImage::Format_ARGB32_Premultiplied);
    atlas.fill(QColor(40, 120, 200, 200));
    editor.context().images.replace(editor.project().sheets[0].image.path, atlas);
    editor.workspace().document.edit("Grow", [&](Project& project) {
        project.sheets.editAt(0).image.size = ui::fromQt(atlas.size());
    });
    ui::Viewport& viewport = editor.find<ui::AtlasView>("atlas")->viewport();
    viewport.setView({4096, 4096}, 1.0 / static_cast<double>(state.range(0)));
    finishFrame();
    panBackAndForth(state, viewport);
}
BENCHMARK(scrollHugeAtlas)->Apply(atEachZoom);

/// What `render --size 2048` draws; reading the level and writing the PNG share its second.
void drawOverview(benchmark::State& state) {
    const ScratchFolder folder;
    const Project project = bigLevel(framedSide, folder.path(""));
    ui::ImageCache images;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(
            ui::levelImage(project, project.levels[0], images, {.longestSide = 2048}));
    }
}
BENCHMARK(drawOverview)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tilestride::test
