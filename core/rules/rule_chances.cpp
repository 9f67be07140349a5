#include "core/rules/rule_chances.h"

#include <libnoise/noisegen.h>

#include <cmath>

namespace tilestride {
namespace {

std::int32_t wrapped(std::int64_t number) {
    return static_cast<std::int32_t>(number);
}

double gradientNoise(std::int64_t seed, Vec2 at) {
    // The pattern repeats, so far cells lose no precision.
    constexpr int period = 50;
    const Point first{floorToInt(at.x), floorToInt(at.y)};
    const Vec2 within = at - toVec2(first);
    const auto corner = [&](int right, int down) {
        const int i = floorMod(first.x + right, period);
        const int j = floorMod(first.y + down, period);
        // The library uses 16 bits of its hash, so 16 of the seed serve and nothing overflows.
        return noise::GradientNoise3D(within.x - right + i, within.y - down + j, 0, i, j, 0,
                                      static_cast<int>(seed & 0xffff));
    };
    const auto blend = [](double from, double to, double t) {
        return from + t * t * t * (t * (6 * t - 15) + 10) * (to - from);
    };
    return blend(blend(corner(0, 0), corner(1, 0), within.x),
                 blend(corner(0, 1), corner(1, 1), within.x), within.y);
}

bool fitsModulo(const TileRule& rule, Point cell) {
    const auto [columns, rows] = rule.modulo;
    const int y = rule.checker == Checker::Vertical
                      ? cell.y + floorMod(floorDiv(cell.x, columns), 2)
                      : cell.y - rule.phase.y;
    const int x = rule.checker == Checker::Horizontal ? cell.x + floorMod(floorDiv(cell.y, rows), 2)
                                                      : cell.x - rule.phase.x;
    return x % columns == 0 && y % rows == 0;
}

} // namespace

int chanceAt(std::int64_t seed, Point cell, int count) {
    const std::int32_t sum =
        wrapped(seed + std::int64_t{374'761'393} * cell.x + std::int64_t{668'265'263} * cell.y);
    // LDtk runs as JavaScript, where this product is rounded to a double.
    const std::int32_t mixed =
        wrapped(static_cast<std::int64_t>((sum ^ sum >> 13) * 1'274'126'177.0));
    return (mixed ^ mixed >> 16) % count;
}

double noiseAt(std::int64_t seed, Vec2 at, int octaves) {
    double sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const double scale = 1 << octave;
        sum += gradientNoise(seed + octave, at * scale) / scale;
    }
    return sum;
}

bool runsAt(const TileRule& rule, int seed, Point cell) {
    return fitsModulo(rule, cell) &&
           (rule.chance >= 1 ||
            chanceAt(std::int64_t{seed} + rule.id, cell, 100) < 100 * rule.chance) &&
           (!rule.noise || noiseAt(std::int64_t{seed} + rule.noiseSeed,
                                   toVec2(cell) * rule.noiseScale, rule.noiseOctaves) >= 0);
}

} // namespace tilestride
