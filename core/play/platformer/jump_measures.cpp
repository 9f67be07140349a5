#include "core/play/platformer/jump_measures.h"

namespace tilestride {
namespace {

/// The sum of the speeds of `ticks` ticks, each of which is `gravity` more than the last.
Fixed travel(Fixed firstSpeed, Fixed gravity, std::int64_t ticks) {
    return firstSpeed * ticks + gravity * (ticks * (ticks - 1) / 2);
}

std::int64_t ticksInAir(const PlatformerSettings& settings) {
    const std::int64_t speedingUp =
        (settings.jumpSpeed + settings.maxFallSpeed) / settings.gravity + 1;
    const auto depthAfter = [&](std::int64_t ticks) {
        return travel(-settings.jumpSpeed, settings.gravity, ticks);
    };
    if (const Fixed left = -depthAfter(speedingUp); left > 0) {
        return speedingUp + (left + settings.maxFallSpeed - 1) / settings.maxFallSpeed;
    }
    return firstWhere(1, speedingUp, [&](std::int64_t ticks) { return depthAfter(ticks) >= 0; });
}

} // namespace

Fixed riseAt(Fixed speed, Fixed gravity) {
    return -travel(-speed, gravity, (speed + gravity - 1) / gravity);
}

Fixed speedToRise(Fixed height, Fixed gravity) {
    return firstWhere(1, largestSetting,
                      [&](Fixed speed) { return riseAt(speed, gravity) >= height; });
}

JumpMeasures measureJump(const PlatformerSettings& settings, Size cellSize) {
    const std::int64_t ticks = ticksInAir(settings);
    return {toPixels(riseAt(settings.jumpSpeed, settings.gravity)) / cellSize.height,
            toPixels(settings.walkSpeed) * static_cast<double>(ticks) / cellSize.width, ticks};
}

double jumpSpeedForHeight(const PlatformerSettings& settings, Size cellSize, double tiles) {
    return toPixels(speedToRise(toFixed(tiles * cellSize.height), settings.gravity));
}

double walkSpeedForDistance(const PlatformerSettings& settings, Size cellSize, double tiles) {
    const std::int64_t ticks = ticksInAir(settings);
    const Fixed speed = (toFixed(tiles * cellSize.width) + ticks - 1) / ticks;
    return toPixels(std::clamp(speed, Fixed{1}, largestSetting));
}

} // namespace tilestride
