#include "core/io/aseprite/artwork.h"

#include "core/base/hash.h"
#include "core/io/aseprite/byte_reader.h"

#include <set>
#include <tuple>

namespace tilestride::aseprite {
namespace {

std::size_t offsetOf(Point place, int width) {
    return static_cast<std::size_t>(std::ptrdiff_t{place.y} * width + place.x);
}

class Compositor {
public:
    Compositor(const Artwork& artwork, const ArtFrame& frame) : m_art(artwork), m_frame(frame) {
        for (const auto& [layer, cel] : frame.cels) {
            if (artwork.layers[layer].shown) {
                enlist(layer, cel.zIndex);
            }
        }
    }

    /// Row by row, so that groups within groups do not each hold a whole canvas.
    Bitmap compose() {
        Bitmap canvas = Bitmap::blank(m_art.canvas);
        for (int y = 0; y < canvas.size.height; ++y) {
            std::ranges::copy(composeRow(std::nullopt, y), &canvas.at({0, y}));
        }
        return canvas;
    }

private:
    /// As long as it takes to hold what is drawn on it.
    using Row = std::vector<Color>;

    static void lengthen(Row& row, std::size_t length) {
        row.resize(std::max(row.size(), length), Color::transparent());
    }

    /// With no group, of the whole frame.
    Row composeRow(std::optional<std::size_t> group, int y) {
        Row row;
        for (const auto& [isOverBackground, order, zIndex, index] : m_stacks[group]) {
            const ArtLayer& layer = m_art.layers[index];
            if (const auto cel = m_frame.cels.find(index); cel != m_frame.cels.end()) {
                drawCel(row, y, cel->second, layer);
            } else {
                const Row inner = composeRow(index, y);
                lengthen(row, inner.size());
                std::ranges::transform(row, inner, row.begin(), [&](Color under, Color over) {
                    return blend(under, over, layer.blendMode, layer.opacity);
                });
            }
        }
        return row;
    }

    void enlist(std::size_t layer, int zIndex) {
        const ArtLayer& own = m_art.layers[layer];
        const auto group = m_art.composesGroups ? own.group : std::nullopt;
        if (group && !m_stacks.contains(group)) {
            enlist(*group, 0);
        }
        m_stacks[group].emplace(!own.background, own.order + zIndex, zIndex, layer);
    }

    Color pixelAt(const std::string& bytes, std::size_t pixel, const ArtLayer& layer) const {
        const auto byte = [&, first = pixel * m_art.pixelBytes()](std::size_t index) {
            return static_cast<std::uint8_t>(bytes[first + index]);
        };
        switch (m_art.colorMode) {
        case ColorMode::Indexed:
            return byte(0) == m_art.transparentIndex && !layer.background
                       ? Color::transparent()
                       : m_frame.palette[byte(0)];
        case ColorMode::Grey:
            return {byte(0), byte(0), byte(0), byte(1)};
        case ColorMode::Rgba:
            break;
        }
        return {byte(0), byte(1), byte(2), byte(3)};
    }

    Color tilePixelAt(const CelContent& map, const TileBits& bits, const ArtTileset& tileset,
                      Point pixel, const ArtLayer& layer) const {
        const Size tile = tileset.tileSize;
        const Point cell{pixel.x / tile.width, pixel.y / tile.height};
        ByteReader cells(map.bytes);
        cells.skip(offsetOf(cell, map.size.width) * bits.bytes);
        const std::uint32_t word = cells.number(bits.bytes);

        Point within{pixel.x % tile.width, pixel.y % tile.height};
        within.x = (word & bits.flipX) != 0 ? tile.width - 1 - within.x : within.x;
        within.y = (word & bits.flipY) != 0 ? tile.height - 1 - within.y : within.y;
        if ((word & bits.diagonal) != 0) {
            std::swap(within.x, within.y);
        }
        const std::size_t id = word & bits.id;
        if (id >= tileset.count || !Rect::at({}, tile).contains(within)) {
            return Color::transparent();
        }
        const std::size_t first = id * offsetOf({0, tile.height}, tile.width);
        return pixelAt(tileset.bytes, first + offsetOf(within, tile.width), layer);
    }

    void drawCel(Row& row, int y, const Cel& cel, const ArtLayer& layer) const {
        const CelContent& content = *cel.content;
        const auto tileset = m_art.tilesets.find(layer.tileset);
        Vec2 extent = toVec2(content.size);
        if (content.tileBits) {
            extent = extent *
                     (tileset != m_art.tilesets.end() ? toVec2(tileset->second.tileSize) : Vec2{});
        }
        const Rect area = Rect::at(cel.position, {floorToInt(extent.x), floorToInt(extent.y)})
                              .intersected({0, y, m_art.canvas.width, 1});
        if (area.empty()) {
            return;
        }
        lengthen(row, static_cast<std::size_t>(area.right()));
        const std::uint8_t opacity = scaled(cel.opacity, layer.opacity);
        for (int x = area.x; x < area.right(); ++x) {
            const Point own = Point{x, y} - cel.position;
            const Color over =
                content.tileBits
                    ? tilePixelAt(content, *content.tileBits, tileset->second, own, layer)
                    : pixelAt(content.bytes, offsetOf(own, content.size.width), layer);
            Color& under = row[static_cast<std::size_t>(x)];
            under = blend(under, over, layer.blendMode, opacity);
        }
    }

    const Artwork& m_art;
    const ArtFrame& m_frame;
    /// What is drawn in each group, back to front: the background, whatever the z-indices say; then
    /// by order plus z-index, z-index and layer.
    std::map<std::optional<std::size_t>, std::set<std::tuple<bool, int, int, std::size_t>>>
        m_stacks;
};

} // namespace

Bitmap composeFrame(const Artwork& artwork, std::size_t frame) {
    return Compositor(artwork, artwork.frames[frame]).compose();
}

std::uint32_t checksumOfFrame(const ArtFrame& frame) {
    std::uint64_t sum = 0;
    for (const auto& [layer, cel] : frame.cels) {
        for (const int number : {cel.position.x, cel.position.y, cel.content->size.width,
                                 int{cel.opacity}, cel.zIndex}) {
            sum = mixHash(sum, static_cast<std::uint64_t>(number));
        }
        sum = mixHash(sum, cel.content->checksum);
    }
    return static_cast<std::uint32_t>(sum);
}

} // namespace tilestride::aseprite
