#pragma once

#include <QHash>
#include <QImage>

#include <span>
#include <vector>

namespace tilestride::ui {

/// One palette for all frames, so that no colour flickers. Up to 255 colours are kept exactly;
/// more are merged by cutting the colour space where they differ most.
class GifPalette {
public:
    static constexpr std::uint8_t transparent = 0;

    /// The images are in `QImage::Format_ARGB32`.
    explicit GifPalette(std::span<const QImage> images);

    /// Red, green and blue of each entry.
    const std::vector<std::uint8_t>& table() const { return m_table; }
    /// For a pixel of those images. One that is less than half opaque is `transparent`.
    std::uint8_t indexOf(QRgb pixel) const;

private:
    std::vector<std::uint8_t> m_table{0, 0, 0};
    QHash<QRgb, std::uint8_t> m_indices;
};

} // namespace tilestride::ui
