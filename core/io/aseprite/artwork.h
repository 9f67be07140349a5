#pragma once

#include "core/io/aseprite/blending.h"
#include "core/io/image/bitmap.h"

#include <array>
#include <map>
#include <memory>
#include <optional>

/// The parts of an Aseprite file that its frames are drawn from.
namespace tilestride::aseprite {

/// Each enumerator's value is its bytes per pixel.
enum class ColorMode { Indexed = 1, Grey = 2, Rgba = 4 };

using Palette = std::array<Color, 256>;

struct ArtLayer {
    /// False also for a reference layer, and inside a hidden group.
    bool shown = true;
    bool background = false;
    std::optional<std::size_t> group;
    /// What a z-index is added to. It counts all layers below, but where groups are composed, only
    /// those in the same group.
    int order = 0;
    BlendMode blendMode = BlendMode::Normal;
    std::uint8_t opacity = 255;
    std::uint32_t tileset = 0;
};

/// What each bit of a tilemap's cells means.
struct TileBits {
    std::size_t bytes = 4;
    std::uint32_t id = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t diagonal = 0;
};

/// Pixels in the file's colour mode, or the cells of a tilemap.
struct CelContent {
    Size size;
    std::string bytes;
    std::optional<TileBits> tileBits;
    std::uint32_t checksum = 0;
};

struct Cel {
    Point position;
    std::uint8_t opacity = 255;
    int zIndex = 0;
    /// Linked cels share it.
    std::shared_ptr<const CelContent> content;
};

struct ArtFrame {
    /// By layer.
    std::map<std::size_t, Cel> cels;
    Palette palette;
};

struct ArtTileset {
    Size tileSize;
    std::uint32_t count = 0;
    /// The tiles' pixels, one tile under another.
    std::string bytes;
};

struct Artwork {
    Size canvas;
    ColorMode colorMode = ColorMode::Rgba;
    std::uint8_t transparentIndex = 0;
    /// Whether a group is drawn by itself first, and then blended as one layer.
    bool composesGroups = false;
    std::vector<ArtLayer> layers;
    std::vector<ArtFrame> frames;
    std::map<std::uint32_t, ArtTileset> tilesets;

    std::size_t pixelBytes() const { return static_cast<std::size_t>(colorMode); }
};

Bitmap composeFrame(const Artwork& artwork, std::size_t frame);
/// Of the frame's cels, without drawing them. A new palette or a new layer does not change it.
std::uint32_t checksumOfFrame(const ArtFrame& frame);

} // namespace tilestride::aseprite
