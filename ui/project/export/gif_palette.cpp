#include "ui/project/export/gif_palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace tilestride::ui {
namespace {

constexpr std::size_t mostGifColors = 255;
constexpr std::size_t colorChannels = 3;

bool showsInGif(QRgb pixel) {
    return qAlpha(pixel) >= 128;
}

struct ColorUse {
    QRgb color = 0;
    double pixels = 0;

    double channel(std::size_t index) const { return (color >> (16 - 8 * index)) & 0xff; }
};

/// Colours that share an entry of the palette.
struct ColorGroup {
    explicit ColorGroup(std::span<ColorUse> members) : uses(members) {
        const auto sumOf = [members](const auto& value) {
            return std::accumulate(
                members.begin(), members.end(), 0.0,
                [&](double sum, const ColorUse& use) { return sum + use.pixels * value(use); });
        };
        const double pixels = sumOf([](const ColorUse&) { return 1; });
        for (std::size_t c = 0; c < colorChannels; ++c) {
            mean[c] = sumOf([&](const ColorUse& use) { return use.channel(c); }) / pixels;
            const double spread =
                sumOf([&](const ColorUse& use) { return std::pow(use.channel(c) - mean[c], 2); });
            if (spread > error) {
                error = spread;
                widest = c;
            }
        }
    }

    std::span<ColorUse> uses;
    std::array<double, colorChannels> mean{};
    /// The channel in which the colours differ most, and their squared error in it.
    std::size_t widest = 0;
    double error = 0;
};

std::vector<ColorUse> colorUses(std::span<const QImage> images) {
    std::map<QRgb, double> counts;
    for (const QImage& image : images) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (const QRgb pixel = image.pixel(x, y); showsInGif(pixel)) {
                    ++counts[pixel & RGB_MASK];
                }
            }
        }
    }
    std::vector<ColorUse> uses;
    uses.reserve(counts.size());
    for (const auto& [color, pixels] : counts) {
        uses.push_back({color, pixels});
    }
    return uses;
}

std::vector<ColorGroup> groupColors(std::span<ColorUse> uses) {
    if (uses.empty()) {
        return {};
    }
    std::vector<ColorGroup> groups{ColorGroup(uses)};
    while (groups.size() < std::min(mostGifColors, uses.size())) {
        ColorGroup& worst = *std::ranges::max_element(groups, {}, &ColorGroup::error);
        const auto above = std::ranges::partition(worst.uses, [&](const ColorUse& use) {
            return use.channel(worst.widest) <= worst.mean[worst.widest];
        });
        const ColorGroup upper(worst.uses.last(above.size()));
        worst = ColorGroup(worst.uses.first(worst.uses.size() - above.size()));
        groups.push_back(upper);
    }
    return groups;
}

} // namespace

GifPalette::GifPalette(std::span<const QImage> images) {
    std::vector<ColorUse> uses = colorUses(images);
    std::uint8_t index = transparent;
    for (const ColorGroup& group : groupColors(uses)) {
        ++index;
        for (const double channel : group.mean) {
            m_table.push_back(static_cast<std::uint8_t>(std::lround(channel)));
        }
        for (const ColorUse& use : group.uses) {
            m_indices.insert(use.color, index);
        }
    }
}

std::uint8_t GifPalette::indexOf(QRgb pixel) const {
    return showsInGif(pixel) ? m_indices.value(pixel & RGB_MASK) : transparent;
}

} // namespace tilestride::ui
