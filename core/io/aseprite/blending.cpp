#include "core/io/aseprite/blending.h"

#include <algorithm>
#include <array>
#include <cmath>

// The modes are those of the W3C's "Compositing and Blending", and three arithmetic ones.
namespace tilestride::aseprite {
namespace {

/// Red, green and blue, from 0 to 1.
using Rgb = std::array<double, 3>;

Rgb toRgb(Color color) {
    return {color.red / 255.0, color.green / 255.0, color.blue / 255.0};
}

std::uint8_t toByte(double share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

double screened(double a, double b) {
    return a + b - a * b;
}

double hardLight(double under, double over) {
    return over < 0.5 ? 2 * under * over : screened(under, 2 * over - 1);
}

double softLight(double under, double over) {
    if (over <= 0.5) {
        return under - (1 - 2 * over) * under * (1 - under);
    }
    const double lifted =
        under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    return under + (2 * over - 1) * (lifted - under);
}

/// At most 1, and 0 for 0 over 0.
double quotient(double dividend, double divisor) {
    if (dividend <= 0) {
        return 0;
    }
    return dividend >= divisor ? 1 : dividend / divisor;
}

double mixChannel(double under, double over, BlendMode mode) {
    switch (mode) {
    case BlendMode::Multiply:
        return under * over;
    case BlendMode::Screen:
        return screened(under, over);
    case BlendMode::Overlay:
        return hardLight(over, under);
    case BlendMode::Darken:
        return std::min(under, over);
    case BlendMode::Lighten:
        return std::max(under, over);
    case BlendMode::ColorDodge:
        return quotient(under, 1 - over);
    case BlendMode::ColorBurn:
        return 1 - quotient(1 - under, over);
    case BlendMode::HardLight:
        return hardLight(under, over);
    case BlendMode::SoftLight:
        return softLight(under, over);
    case BlendMode::Difference:
        return std::abs(under - over);
    case BlendMode::Exclusion:
        return under + over - 2 * under * over;
    case BlendMode::Addition:
        return std::min(1.0, under + over);
    case BlendMode::Subtract:
        return std::max(0.0, under - over);
    case BlendMode::Divide:
        return quotient(under, over);
    default:
        return over;
    }
}

double luminosityOf(const Rgb& color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturationOf(const Rgb& color) {
    return std::ranges::max(color) - std::ranges::min(color);
}

/// A colour that would leave the range is drawn towards grey.
Rgb withLuminosity(Rgb color, double luminosity) {
    const double own = luminosityOf(color);
    const double room = std::min(quotient(luminosity, own - std::ranges::min(color)),
                                 quotient(1 - luminosity, std::ranges::max(color) - own));
    for (double& channel : color) {
        channel = luminosity + (channel - own) * room;
    }
    return color;
}

Rgb withSaturation(const Rgb& color, double saturation) {
    Rgb result{};
    std::ranges::transform(color, result.begin(), [&](double channel) {
        return saturation * quotient(channel - std::ranges::min(color), saturationOf(color));
    });
    return result;
}

Rgb mix(const Rgb& under, const Rgb& over, BlendMode mode) {
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosity(withSaturation(over, saturationOf(under)), luminosityOf(under));
    case BlendMode::Saturation:
        return withLuminosity(withSaturation(under, saturationOf(over)), luminosityOf(under));
    case BlendMode::Color:
        return withLuminosity(over, luminosityOf(under));
    case BlendMode::Luminosity:
        return withLuminosity(under, luminosityOf(over));
    default:
        return {mixChannel(under[0], over[0], mode), mixChannel(under[1], over[1], mode),
                mixChannel(under[2], over[2], mode)};
    }
}

} // namespace

Color blend(Color under, Color over, BlendMode mode, std::uint8_t opacity) {
    over.alpha = scaled(over.alpha, opacity);
    if (over.alpha == 0) {
        return under;
    }
    if (under.alpha == 0 || (over.alpha == 255 && mode == BlendMode::Normal)) {
        return over;
    }
    const double underAlpha = under.alpha / 255.0;
    const double overAlpha = over.alpha / 255.0;
    const double alpha = screened(underAlpha, overAlpha);
    // Over a translucent ground, Aseprite gives the mode more weight than the W3C does.
    const double weight = screened(underAlpha, underAlpha * overAlpha);
    const Rgb ground = toRgb(under);
    const Rgb plain = toRgb(over);
    const Rgb mixed = mix(ground, plain, mode);
    const auto channel = [&](std::size_t index) {
        const double paint = std::lerp(plain[index], mixed[index], weight);
        return toByte(std::lerp(ground[index], paint, overAlpha / alpha));
    };
    return {channel(0), channel(1), channel(2), toByte(alpha)};
}

} // namespace tilestride::aseprite
