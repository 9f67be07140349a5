#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tilestride {

/// Straight (not premultiplied) alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Color white() { return {255, 255, 255, 255}; }
    static constexpr Color transparent() { return {0, 0, 0, 0}; }
    /// Reads `#RRGGBB` or `#AARRGGBB`; the `#` may be missing.
    static std::optional<Color> parse(std::string_view text);

    /// `#rrggbb` when opaque, else `#aarrggbb`.
    std::string toString() const;

    /// Tints one colour by the other.
    friend Color operator*(Color a, Color b);
    friend constexpr bool operator==(Color, Color) = default;
};

} // namespace tilestride
