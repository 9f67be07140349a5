#pragma once

#include "core/base/geometry.h"

#include <QImage>

namespace tilestride::ui {

/// Each channel of a premultiplied colour times `factor` / 255.
constexpr QRgb faded(QRgb color, unsigned factor) {
    constexpr unsigned everyOther = 0x00ff'00ff;
    const auto scaled = [factor](unsigned channels) {
        const unsigned product = (channels & everyOther) * factor + 0x0080'0080;
        return (product + (product >> 8 & everyOther)) >> 8 & everyOther;
    };
    return scaled(color) | scaled(color >> 8) << 8;
}

constexpr void blendOnto(QRgb& below, QRgb color) {
    const unsigned alpha = color >> 24;
    if (alpha == 255) {
        below = color;
    } else if (alpha != 0) {
        below = color + faded(below, 255 - alpha);
    }
}

/// A premultiplied image, reached by the coordinates of the larger picture that it is part of.
class PixelBlock {
public:
    PixelBlock(QImage& image, Point origin)
        : m_pixels(reinterpret_cast<QRgb*>(image.bits())),
          m_bounds(Rect::at(origin, {image.width(), image.height()})) {}

    const Rect& bounds() const { return m_bounds; }
    /// The rest of its row follows it.
    QRgb* at(Point pixel) const {
        return m_pixels + std::ptrdiff_t{pixel.y - m_bounds.y} * m_bounds.width +
               (pixel.x - m_bounds.x);
    }

private:
    QRgb* m_pixels;
    Rect m_bounds;
};

} // namespace tilestride::ui
