#include "core/edit/slicing/axis_profile.h"

namespace tilestride {
namespace {

constexpr int samplesPerLine = 768;
/// Colours this far apart, summed over the channels, are simply different.
constexpr double fullDistance = 96;
/// Cutting through nothing does no harm, but says less than cutting along an edge.
constexpr double emptySeam = 0.6;

double difference(std::uint32_t a, std::uint32_t b) {
    int distance = 0;
    for (const int shift : {0, 8, 16, 24}) {
        distance +=
            std::abs(static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff));
    }
    return std::min(distance / fullDistance, 1.0);
}

} // namespace

std::vector<LineProfile> profileAlong(Axis axis, const PixelView& image) {
    const bool columns = axis == Axis::X;
    const int count = columns ? image.size.width : image.size.height;
    const int length = columns ? image.size.height : image.size.width;
    const auto pixel = [&](std::size_t line, std::size_t along) {
        const auto width = static_cast<std::size_t>(image.size.width);
        return image.pixels[columns ? along * width + line : line * width + along];
    };
    // Odd, so that the samples do not keep to one place within the tiles.
    const int stride = (length / samplesPerLine) | 1;

    std::vector<LineProfile> lines(count);
    for (int index = 0; index < count; ++index) {
        LineProfile& line = lines[index];
        double change = emptySeam;
        int drawn = 1;
        for (int along = 0; along < length; along += stride) {
            const std::uint32_t here = pixel(index, along);
            const std::uint32_t before = pixel(std::max(index - 1, 0), along);
            line.uniform = line.uniform && here == pixel(index, 0);
            line.repeats = line.repeats && here == before;
            change += difference(here, before);
            drawn += (here | before) != 0 ? 1 : 0;
        }
        line.seam = change / drawn;
    }
    return lines;
}

} // namespace tilestride
