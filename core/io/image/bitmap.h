#pragma once

#include "core/base/color.h"
#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/model/tilesheet.h"

namespace tilestride {

/// Pixels row by row, four bytes each: red, green, blue and straight alpha.
struct Bitmap {
    Size size;
    std::vector<Color> pixels;

    /// Transparent all over.
    static Bitmap blank(Size size);

    /// The pixel must lie inside.
    Color& at(Point pixel) { return pixels[indexOf(pixel)]; }
    const Color& at(Point pixel) const { return pixels[indexOf(pixel)]; }
    std::size_t indexOf(Point pixel) const {
        return static_cast<std::size_t>(std::ptrdiff_t{pixel.y} * size.width + pixel.x);
    }

    /// Replaces pixels, without blending. What lies outside either bitmap is left out.
    void paste(const Bitmap& source, const Rect& part, Point to);

    friend bool operator==(const Bitmap&, const Bitmap&) = default;
};

/// Whether an image's path names an Aseprite file or sheet JSON, which games cannot load as a
/// picture. Only the ending is looked at.
bool isSpriteFile(const std::filesystem::path& file);

/// A PNG, JPEG, GIF or BMP within `limits`. Of a sprite file, its frames as arranged.
Result<Bitmap> readBitmap(const std::filesystem::path& file, const FrameArrangement& frames = {});

/// The bytes of a PNG file. The bitmap is not empty.
std::string encodePng(const Bitmap& bitmap);

} // namespace tilestride
