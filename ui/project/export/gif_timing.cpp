#include "ui/project/export/gif_timing.h"

#include "core/anim/clip_timing.h"
#include "ui/kit/context/conversions.h"

namespace tilestride::ui {
namespace {

/// Browsers take a shorter delay for a tenth of a second.
constexpr int shortestGifDelay = 2;
constexpr int longestGifDelay = 65'535;
constexpr int mostGifPlays = 65'536;
constexpr std::size_t mostGifFrames = 65'536;

/// The last frame is the one that stays, so it is shown however short it is.
void lengthenLastStep(std::vector<GifStep>& steps) {
    const int lacking = shortestGifDelay - steps.back().centiseconds;
    if (lacking <= 0) {
        return;
    }
    steps.back().centiseconds = shortestGifDelay;
    if (steps.size() > 1) {
        const auto before = steps.end() - 2;
        before->centiseconds -= lacking;
        if (before->centiseconds < shortestGifDelay) {
            steps.back().centiseconds += before->centiseconds;
            steps.erase(before);
        }
    }
}

/// Nothing, if that takes too many frames.
std::optional<std::vector<GifStep>> gifStepsUntil(const Clip& clip, Time end) {
    using Centiseconds = std::chrono::duration<std::int64_t, std::centi>;
    const std::vector<std::size_t> order = playOrder(clip);
    std::vector<GifStep> steps;
    Time played{};
    Centiseconds written{};
    for (std::size_t i = 0; played < end; ++i) {
        if (std::max(i, steps.size()) >= mostGifFrames) {
            return std::nullopt;
        }
        const std::size_t frame = order[i % order.size()];
        played += std::chrono::milliseconds(clip.frames[frame].milliseconds);
        const Centiseconds due = std::chrono::round<Centiseconds>(played);
        auto delay = static_cast<int>((due - written).count());
        if (delay < shortestGifDelay && played < end) {
            continue;
        }
        constexpr int part = longestGifDelay - shortestGifDelay;
        for (; delay > longestGifDelay; delay -= part) {
            steps.push_back({frame, part});
        }
        steps.push_back({frame, delay});
        written = due;
    }
    lengthenLastStep(steps);
    return steps;
}

} // namespace

Result<GifTiming> gifTiming(const Clip& clip) {
    const Time cycle = cycleLength(clip);
    const std::optional<Time> total = totalLength(clip);
    // A GIF repeats only as a whole, and a ping-pong ends part way through its cycle.
    const bool inWholeCycles =
        !total || (clip.repeat <= mostGifPlays && *total / clip.repeat == cycle);
    if (auto steps = gifStepsUntil(clip, inWholeCycles ? cycle : *total)) {
        return GifTiming{std::move(*steps), inWholeCycles ? clip.repeat : 1};
    }
    const QString cause = QCoreApplication::translate(
        "ClipExport", "clip \"%1\" would take more than %2 frames; let it loop, or repeat it less");
    return failure(
        {.cause = cause.arg(toQt(clip.name), QString::number(mostGifFrames)).toStdString()});
}

} // namespace tilestride::ui
