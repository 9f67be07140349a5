#include "core/io/aseprite/aseprite_reader.h"

#include "core/base/limits.h"
#include "core/io/aseprite/chunks.h"
#include "core/io/codecs/compression.h"
#include "core/io/file/warn_once.h"
#include "core/io/sprite/checksum.h"

#include <fmt/core.h>

namespace tilestride {
namespace aseprite {
namespace {

enum class Chunk : std::uint16_t {
    OldPalette = 0x0004,
    SixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Tags = 0x2018,
    Palette = 0x2019,
    Slice = 0x2022,
    Tileset = 0x2023,
};
enum class CelType : std::uint16_t { Raw, Linked, Compressed, Tilemap };
enum class LayerType : std::uint16_t { Image, Group, Tilemap };

constexpr bool hasBit(std::uint32_t flags, int bit) {
    return (flags >> bit & 1) != 0;
}

std::size_t areaOf(Size size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

class FileReader {
public:
    explicit FileReader(const std::filesystem::path& file) : m_sprite{.file = file} {
        m_palette.fill(Color::transparent());
    }

    Sprite read(ByteReader bytes) && {
        for (int left = readHeader(bytes); left > 0; --left) {
            readFrame(bytes.block());
        }
        for (SpriteTag& tag : m_tags) {
            const std::string place = fmt::format("tag \"{}\"", tag.name);
            m_sprite.addTag(std::move(tag), place);
        }
        m_sprite.draw = [art = std::move(m_art), file = m_sprite.file](std::size_t frame) {
            return catchReadErrors(file, [&] { return composeFrame(art, frame); });
        };
        return std::move(m_sprite);
    }

private:
    void warn(const ByteReader& chunk, std::string cause) {
        warnOnce(m_sprite.warnings, {m_sprite.file, chunk.place(), std::move(cause)});
    }

    /// Gives the number of frames.
    int readHeader(ByteReader& bytes) {
        ByteReader header = bytes;
        if (header.remaining() < 6 || header.take(6).substr(4) != "\xe0\xa5") {
            bytes.fail("it is not an Aseprite file");
        }
        bytes.skip(128);
        const int frames = header.u16();
        if (frames == 0) {
            header.fail("the sprite has no frames");
        }
        m_art.canvas = {header.u16(), header.u16()};
        const auto [width, height] = m_art.canvas;
        if (m_art.canvas.empty() || std::max(width, height) > limits::imageSide) {
            header.fail(fmt::format("the canvas is {} x {} pixels, and a side must be 1 to {}",
                                    width, height, limits::imageSide));
        }
        const int depth = header.u16();
        if (depth != 8 && depth != 16 && depth != 32) {
            header.fail(fmt::format("a colour depth of {} bits is not known", depth));
        }
        m_art.colorMode = static_cast<ColorMode>(depth / 8);
        const std::uint32_t flags = header.u32();
        m_layersHaveOpacity = hasBit(flags, 0);
        m_art.composesGroups = hasBit(flags, 1);
        const int speed = header.u16();
        m_usualDuration = speed > 0 ? speed : m_usualDuration;
        header.skip(8);
        m_art.transparentIndex = header.u8();
        return frames;
    }

    void readFrame(ByteReader frame) {
        if (frame.u16() != 0xf1fa) {
            frame.fail(fmt::format("frame {} is damaged", m_art.frames.size() + 1));
        }
        const std::uint32_t shortCount = frame.u16();
        const int duration = frame.u16();
        frame.skip(2);
        const std::uint32_t longCount = frame.u32();
        m_sprite.frames.push_back({m_art.canvas, duration > 0 ? duration : m_usualDuration});
        m_art.frames.emplace_back();
        for (std::uint32_t left = longCount > 0 ? longCount : shortCount; left > 0; --left) {
            readChunk(frame.block());
        }
        m_art.frames.back().palette = m_palette;
        m_sprite.frames.back().checksum = checksumOfFrame(m_art.frames.back());
    }

    void readChunk(ByteReader chunk) {
        switch (const auto type = static_cast<Chunk>(chunk.u16())) {
        case Chunk::OldPalette:
        case Chunk::SixBitPalette:
            if (m_newPaletteFrame != m_art.frames.size()) {
                readOldPalette(chunk, type == Chunk::OldPalette ? 255 : 63, m_palette);
            }
            break;
        case Chunk::Palette:
            m_newPaletteFrame = m_art.frames.size();
            readPalette(chunk, m_palette);
            break;
        case Chunk::Layer:
            readLayer(chunk);
            break;
        case Chunk::Cel:
            readCel(chunk);
            break;
        case Chunk::Tags:
            m_tags = readTags(chunk);
            break;
        case Chunk::Slice:
            m_sprite.slices.push_back(readSlice(chunk));
            break;
        case Chunk::Tileset:
            readTileset(chunk);
            break;
        }
    }

    void readLayer(ByteReader chunk) {
        const std::uint32_t flags = chunk.u16();
        const auto type = static_cast<LayerType>(chunk.u16());
        ArtLayer layer{.shown = hasBit(flags, 0) && !hasBit(flags, 6),
                       .background = hasBit(flags, 3)};
        m_openGroups.resize(std::min<std::size_t>(chunk.u16(), m_openGroups.size()));
        if (!m_openGroups.empty()) {
            layer.group = m_openGroups.back();
            layer.shown = layer.shown && m_art.layers[*layer.group].shown;
        }
        layer.order = m_layerCounts[m_art.composesGroups ? layer.group : std::nullopt]++;
        chunk.skip(4);
        const int mode = chunk.u16();
        const std::uint8_t opacity = chunk.u8();
        if (mode > static_cast<int>(BlendMode::Divide)) {
            warn(chunk, "a blend mode is not known, and is drawn as Normal");
        } else if (!layer.background) {
            layer.blendMode = static_cast<BlendMode>(mode);
        }
        layer.opacity = m_layersHaveOpacity && !layer.background ? opacity : layer.opacity;
        chunk.skip(3);
        chunk.text();
        if (type == LayerType::Tilemap) {
            layer.tileset = chunk.u32();
        } else if (type == LayerType::Group) {
            m_openGroups.push_back(m_art.layers.size());
        }
        if (std::ssize(m_openGroups) > limits::nesting) {
            chunk.fail(fmt::format("groups are nested more than {} deep", limits::nesting));
        }
        m_art.layers.push_back(layer);
    }

    void readCel(ByteReader chunk) {
        const std::size_t layer = chunk.u16();
        if (layer >= m_art.layers.size()) {
            warn(chunk, "a cel is left out, because its layer is not there");
            return;
        }
        Cel cel{.position = {chunk.i16(), chunk.i16()}, .opacity = chunk.u8()};
        const auto type = static_cast<CelType>(chunk.u16());
        cel.zIndex = chunk.i16();
        chunk.skip(5);
        if (!m_art.layers[layer].shown) {
            return;
        }
        cel.content =
            type == CelType::Linked ? linkedContent(chunk.u16(), layer) : readContent(chunk, type);
        if (cel.content) {
            m_art.frames.back().cels[layer] = std::move(cel);
        } else {
            warn(chunk, "a cel is left out, because its kind is not known or its link is broken");
        }
    }

    std::shared_ptr<const CelContent> linkedContent(std::size_t frame, std::size_t layer) const {
        const bool isThere =
            frame < m_art.frames.size() && m_art.frames[frame].cels.contains(layer);
        return isThere ? m_art.frames[frame].cels.at(layer).content : nullptr;
    }

    std::shared_ptr<const CelContent> readContent(ByteReader& chunk, CelType type) {
        if (type > CelType::Tilemap) {
            return nullptr;
        }
        CelContent content{.size = {chunk.u16(), chunk.u16()}};
        std::size_t unit = m_art.pixelBytes();
        if (type == CelType::Tilemap) {
            const std::size_t bits = chunk.u16();
            if (bits != 8 && bits != 16 && bits != 32) {
                chunk.fail(fmt::format("tiles of {} bits are not known", bits));
            }
            unit = bits / 8;
            content.tileBits = TileBits{unit, chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
            chunk.skip(10);
        }
        content.bytes = type == CelType::Raw ? std::string(chunk.take(areaOf(content.size) * unit))
                                             : unpack(chunk, areaOf(content.size), unit);
        content.checksum = checksumOf(content.bytes);
        return std::make_shared<const CelContent>(std::move(content));
    }

    void readTileset(ByteReader chunk) {
        const std::uint32_t id = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        const std::uint32_t count = chunk.u32();
        const Size tile{chunk.u16(), chunk.u16()};
        chunk.skip(16);
        const std::string name = chunk.text();
        chunk.skip(hasBit(flags, 0) ? 8 : 0);
        if (!hasBit(flags, 1)) {
            warn(chunk, fmt::format("tileset \"{}\" is in another file, and is not drawn", name));
            return;
        }
        const ByteReader packed = chunk.part(chunk.u32());
        m_art.tilesets[id] = {tile, count,
                              unpack(packed, count, areaOf(tile) * m_art.pixelBytes())};
    }

    std::string unpack(ByteReader packed, std::size_t count, std::size_t unit) {
        if (count == 0 || unit == 0) {
            return {};
        }
        if (count > m_bytesLeft / unit) {
            packed.fail(fmt::format("the sprite holds more than {} MiB of pixels",
                                    limits::fileBytes >> 20));
        }
        m_bytesLeft -= count * unit;
        const std::string place = packed.place();
        Result<std::string> bytes =
            decompress(packed.take(packed.remaining()), Compression::Zlib, count * unit);
        if (!bytes) {
            throw ReadError(place, bytes.error().cause);
        }
        return std::move(*bytes);
    }

    Sprite m_sprite;
    Artwork m_art;
    /// They come in the first frame, before the frames that they name.
    std::vector<SpriteTag> m_tags;
    std::vector<std::size_t> m_openGroups;
    std::map<std::optional<std::size_t>, int> m_layerCounts;
    Palette m_palette;
    /// Counted from 1. An old palette in the same frame only repeats it, without alpha.
    std::size_t m_newPaletteFrame = 0;
    bool m_layersHaveOpacity = true;
    int m_usualDuration = Frame{}.milliseconds;
    std::size_t m_bytesLeft = limits::fileBytes;
};

} // namespace
} // namespace aseprite

Sprite parseAseprite(std::string_view bytes, const std::filesystem::path& file) {
    return aseprite::FileReader(file).read(aseprite::ByteReader(bytes));
}

} // namespace tilestride
