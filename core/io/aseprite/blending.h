#pragma once

#include "core/base/color.h"

namespace tilestride::aseprite {

/// In the order of their numbers in a file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// `value * share / 255`, rounded to the nearest.
constexpr std::uint8_t scaled(std::uint8_t value, std::uint8_t share) {
    return static_cast<std::uint8_t>((value * share + 127) / 255);
}

Color blend(Color under, Color over, BlendMode mode, std::uint8_t opacity);

} // namespace tilestride::aseprite
