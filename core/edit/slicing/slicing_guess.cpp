#include "core/edit/slicing/slicing_guess.h"

#include <bit>

namespace tilestride {
namespace {

constexpr int smallestTile = 8;
constexpr int largestTile = 512;
constexpr int widestGutter = 8;
constexpr int usualTile = 16;
/// What any cut starts with, so that the priors decide where the pixels say nothing.
constexpr double benefitOfDoubt = 0.02;
constexpr double gutterEvidence = 0.1;
constexpr double oblongPrior = 0.85;
constexpr double leftoverPrior = 0.3;

using Lines = std::vector<LineProfile>;

/// A slicing along one axis.
struct AxisCut {
    int tile = 0;
    int margin = 0;
    int spacing = 0;
};

struct RatedCut {
    int tile = 0;
    double evidence = 0;
    double prior = 0;
};

double sizePrior(int tile) {
    if (tile == 16 || tile == 32 || tile == 64) {
        return 1;
    }
    if (tile == smallestTile) {
        return 0.7;
    }
    if (std::has_single_bit(static_cast<unsigned>(tile)) || tile == 24 || tile == 48) {
        return 0.85;
    }
    return tile % 8 == 0 ? 0.55 : 0.3;
}

bool isGutter(const Lines& lines, int from, int width) {
    const auto gutter = std::span(lines).subspan(from, width);
    const bool extruded = width == 2 && lines[from].repeats && !lines[from + 1].repeats &&
                          from + width < std::ssize(lines) && lines[from + width].repeats;
    return extruded || std::ranges::all_of(gutter, &LineProfile::uniform);
}

/// How much better the cuts fall between the tiles than they would within them. That also tells
/// the true size from its multiples, whose middles are seams too. Nothing, if a gutter holds art.
std::optional<double> evidenceFor(const Lines& lines, const AxisCut& cut, int count) {
    const int pitch = cut.tile + cut.spacing;
    double between = 0;
    double middles = 0;
    double quarters = 0;
    int gutters = 0;
    for (int index = 0; index < count; ++index) {
        const int start = cut.margin + index * pitch;
        const auto within = std::span(lines).subspan(start, cut.tile);
        middles += within[cut.tile / 2].seam;
        quarters += (within[cut.tile / 4].seam + within[cut.tile * 3 / 4].seam) / 2;
        if (index > 0) {
            between += std::max(lines[start].seam, lines[start - cut.spacing].seam);
            gutters += isGutter(lines, start - cut.spacing, cut.spacing) ? 1 : 0;
        }
    }
    const int seams = count - 1;
    if (gutters < seams) {
        return std::nullopt;
    }
    if (seams == 0) {
        return 0;
    }
    const double contrast = between / seams - (middles + quarters) / (2 * count);
    const double confidence = seams / (seams + 1.5);
    return (contrast + (cut.spacing > 0 ? gutterEvidence : 0)) * confidence;
}

std::vector<RatedCut> rateCuts(const Lines& lines, int margin, int spacing) {
    std::vector<RatedCut> cuts;
    const int room = static_cast<int>(lines.size()) - margin;
    for (int tile = smallestTile; tile <= std::min(room, largestTile); ++tile) {
        const int count = (room + spacing) / (tile + spacing);
        const int leftover = room + spacing - count * (tile + spacing);
        const bool fits = leftover == margin || (margin == 0 && leftover == spacing);
        if (const auto evidence = evidenceFor(lines, {tile, margin, spacing}, count)) {
            cuts.push_back({tile, *evidence, sizePrior(tile) * (fits ? 1 : leftoverPrior)});
        }
    }
    return cuts;
}

bool allowsMargin(const Lines& lines, int margin) {
    return margin < std::ssize(lines) &&
           (isGutter(lines, 0, margin) || (margin == 1 && lines[1].repeats));
}

double shapePrior(int width, int height) {
    const double squareness =
        static_cast<double>(std::min(width, height)) / std::max(width, height);
    return width == height ? 1 : oblongPrior * std::min(1.0, 2 * squareness);
}

double rate(const RatedCut& across, const RatedCut& down) {
    return (across.evidence + down.evidence + benefitOfDoubt) *
           std::sqrt(across.prior * down.prior) * shapePrior(across.tile, down.tile);
}

} // namespace

Slicing guessSlicing(const PixelView& image) {
    const Lines columns = profileAlong(Axis::X, image);
    const Lines rows = profileAlong(Axis::Y, image);
    Slicing best{{std::min(usualTile, image.size.width), std::min(usualTile, image.size.height)}};
    double bestScore = 0;
    const auto tryGutters = [&](int margin, int spacing) {
        const std::vector<RatedCut> downs = rateCuts(rows, margin, spacing);
        for (const RatedCut& across : rateCuts(columns, margin, spacing)) {
            for (const RatedCut& down : downs) {
                if (const double score = rate(across, down); score > bestScore) {
                    bestScore = score;
                    best = {{across.tile, down.tile}, margin, spacing};
                }
            }
        }
    };
    for (int margin = 0;
         margin <= widestGutter && allowsMargin(columns, margin) && allowsMargin(rows, margin);
         ++margin) {
        for (int spacing = 0; spacing <= widestGutter; ++spacing) {
            tryGutters(margin, spacing);
        }
    }
    return best;
}

} // namespace tilestride
