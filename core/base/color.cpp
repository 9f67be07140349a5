#include "core/base/color.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace tilestride {

std::optional<Color> Color::parse(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    const auto bits = parseInteger<std::uint32_t>(text, 16);
    if (!bits || (text.size() != 6 && text.size() != 8)) {
        return std::nullopt;
    }
    const auto byteAt = [&](int shift) { return static_cast<std::uint8_t>(*bits >> shift); };
    return Color{byteAt(16), byteAt(8), byteAt(0),
                 text.size() == 8 ? byteAt(24) : std::uint8_t{255}};
}

std::string Color::toString() const {
    return alpha == 255 ? fmt::format("#{:02x}{:02x}{:02x}", red, green, blue)
                        : fmt::format("#{:02x}{:02x}{:02x}{:02x}", alpha, red, green, blue);
}

Color operator*(Color a, Color b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue),
            times(a.alpha, b.alpha)};
}

} // namespace tilestride
