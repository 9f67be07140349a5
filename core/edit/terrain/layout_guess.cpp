#include "core/edit/terrain/layout_guess.h"

#include <numeric>

namespace tilestride {
namespace {

/// The mean colour of part of a tile, premultiplied, and its alpha.
using Tone = std::array<double, 4>;

double distanceOf(const Tone& a, const Tone& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                              [](double x, double y) { return std::abs(x - y); });
}

Tone meanOf(const std::vector<Tone>& tones) {
    Tone mean{};
    for (const Tone& tone : tones) {
        std::ranges::transform(mean, tone, mean.begin(), [&](double sum, double part) {
            return sum + part / std::ssize(tones);
        });
    }
    return mean;
}

/// Of the middle of one edge, or of one corner, where a terrain either goes on or ends.
Tone toneOfSide(const Rect& tile, Point step, const std::function<Color(Point)>& pixelAt) {
    const auto stretch = [](int first, int length, int way) {
        const int size = std::max(1, way == 0 ? length / 2 : length / 8);
        return std::pair(first + (length - size) * (way + 1) / 2, size);
    };
    const auto [x, width] = stretch(tile.x, tile.width, step.x);
    const auto [y, height] = stretch(tile.y, tile.height, step.y);
    std::vector<Tone> pixels;
    Region({x, y, width, height}).forEachCell([&](Point pixel) {
        const Color color = pixelAt(pixel);
        const double alpha = color.alpha / 255.0;
        pixels.push_back({color.red * alpha, color.green * alpha, color.blue * alpha, 255 * alpha});
    });
    return meanOf(pixels);
}

struct LayoutFit {
    /// Of the sides of tiles, the share that look as the layout says they should.
    double agreement = 0;
    bool tilesDiffer = false;
};

LayoutFit fitOf(const TerrainLayout& layout, Point origin, const Slicing& slicing,
                const std::function<Color(Point)>& pixelAt) {
    constexpr double visibleDifference = 6;
    LayoutFit fit;
    // An inner corner is too small a mark to tell by, so a mixed set goes by its edges.
    for (std::size_t side = layout.kind == TerrainKind::Corner ? 1 : 0; side < sideSteps.size();
         side += 2) {
        std::array<std::vector<Tone>, 2> tones;
        for (int index = 0; index < std::ssize(layout.masks); ++index) {
            if (const int mask = layout.masks[index]; mask >= 0) {
                const Point key = origin + Point{index % layout.columns, index / layout.columns};
                tones[mask >> side & 1].push_back(
                    toneOfSide(slicing.pixelsOf(Rect::at(key, {1, 1})), sideSteps[side], pixelAt));
            }
        }
        const std::array means{meanOf(tones[0]), meanOf(tones[1])};
        for (std::size_t own = 0; own < 2; ++own) {
            for (const Tone& tone : tones[own]) {
                const double margin =
                    distanceOf(tone, means[1 - own]) - distanceOf(tone, means[own]);
                fit.agreement +=
                    margin > visibleDifference / 2 ? 1.0 / std::ssize(tones[own]) / 8 : 0;
                fit.tilesDiffer =
                    fit.tilesDiffer || distanceOf(tone, tones[0].front()) > visibleDifference;
            }
        }
    }
    return fit;
}

} // namespace

std::optional<std::size_t> guessTerrainLayout(const Rect& tiles, const Slicing& slicing,
                                              const std::function<Color(Point)>& pixelAt) {
    constexpr double leastAgreement = 0.9;
    const std::vector<TerrainLayout>& layouts = terrainLayouts();
    std::optional<std::size_t> guess;
    std::pair<bool, double> best;
    bool tilesDiffer = false;
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        const Size size = layouts[index].size();
        if (size.width > tiles.width || size.height > tiles.height) {
            continue;
        }
        const LayoutFit fit = fitOf(layouts[index], tiles.origin(), slicing, pixelAt);
        tilesDiffer = tilesDiffer || fit.tilesDiffer;
        // Many sheets begin with a plain box, which serves if no layout fits the whole block.
        const bool isWhole = size == tiles.size();
        const std::pair merit(isWhole, fit.agreement);
        if (fit.agreement >= leastAgreement && merit > best && (isWhole || size == Size{3, 3})) {
            best = merit;
            guess = index;
        }
    }
    if (tilesDiffer) {
        return guess;
    }
    const auto found = std::ranges::find(layouts, tiles.size(), &TerrainLayout::size);
    return found == layouts.end() ? 0 : static_cast<std::size_t>(found - layouts.begin());
}

} // namespace tilestride
