#include "core/anim/clip_manager.h"
#include "tests/support/dice.h"

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// One sixtieth of a second for 100,000 players of 64 clips, at mixed speeds and out of step.
void advanceClips(benchmark::State& state) {
    Dice dice(1);
    std::vector<PlayableClip> clips;
    for (int i = 0; i < 64; ++i) {
        Clip clip{.direction = static_cast<PlayDirection>(i % 4)};
        for (int frames = dice.between(4, 12); frames > 0; --frames) {
            clip.frames.push_back({.milliseconds = dice.between(50, 200)});
        }
        if (i % 4 == 0) {
            clip.frames[0].events = {"step"};
        }
        clips.emplace_back(std::move(clip));
    }
    ClipManager manager;
    while (manager.size() < 100'000) {
        ClipPlayer& player = *manager.find(manager.play(dice.pick(clips)));
        player.setSpeed(dice.oneIn(10) ? 1.5 : 1);
        player.advance(Time{dice.between(0, 5'000'000)});
    }
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(manager.advance(Time{16'667}));
    }
}
BENCHMARK(advanceClips)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tilestride::test
