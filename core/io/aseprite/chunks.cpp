#include "core/io/aseprite/chunks.h"

#include "core/base/limits.h"

namespace tilestride::aseprite {
namespace {

/// A pixel is one byte, so no later colour of a longer palette can be shown.
void setColor(Palette& palette, std::size_t index, Color color) {
    if (index < palette.size()) {
        palette[index] = color;
    }
}

int readCoordinate(ByteReader& chunk) {
    constexpr int reach = 4 * limits::imageSide;
    return std::clamp(chunk.i32(), -reach, reach);
}

} // namespace

void readPalette(ByteReader chunk, Palette& palette) {
    chunk.skip(4);
    const std::uint64_t first = chunk.u32();
    const std::uint64_t last = chunk.u32();
    chunk.skip(8);
    for (std::uint64_t index = first; index <= last; ++index) {
        const bool isNamed = (chunk.u16() & 1) != 0;
        setColor(palette, index, {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()});
        if (isNamed) {
            chunk.text();
        }
    }
}

void readOldPalette(ByteReader chunk, int brightest, Palette& palette) {
    const auto channel = [&] {
        return static_cast<std::uint8_t>(
            std::min(255, (chunk.u8() * 255 + brightest / 2) / brightest));
    };
    std::size_t index = 0;
    for (int packets = chunk.u16(); packets > 0; --packets) {
        index += chunk.u8();
        const int stated = chunk.u8();
        for (int count = stated == 0 ? 256 : stated; count > 0; --count) {
            setColor(palette, index++, {channel(), channel(), channel()});
        }
    }
}

std::vector<SpriteTag> readTags(ByteReader chunk) {
    constexpr std::array directions{PlayDirection::Forward, PlayDirection::Reverse,
                                    PlayDirection::PingPong, PlayDirection::PingPongReverse};
    const std::size_t count = chunk.u16();
    chunk.skip(8);
    std::vector<SpriteTag> tags;
    while (tags.size() < count) {
        SpriteTag& tag = tags.emplace_back();
        tag.runs.push_back({chunk.u16(), chunk.u16()});
        const std::size_t direction = chunk.u8();
        tag.direction = directions[direction < directions.size() ? direction : 0];
        tag.repeat = chunk.u16();
        chunk.skip(10);
        tag.name = chunk.text();
    }
    return tags;
}

SpriteSlice readSlice(ByteReader chunk) {
    constexpr std::uint32_t hasCenter = 1;
    constexpr std::uint32_t hasPivot = 2;
    const std::size_t count = chunk.u32();
    const std::uint32_t flags = chunk.u32();
    chunk.skip(4);
    SpriteSlice slice{.name = chunk.text()};
    const auto next = [&] { return readCoordinate(chunk); };
    while (slice.keys.size() < count) {
        SliceKey key{.frame = chunk.u32(), .bounds = {next(), next(), next(), next()}};
        chunk.skip((flags & hasCenter) != 0 ? 16 : 0);
        if ((flags & hasPivot) != 0) {
            key.pivot = Point{next(), next()};
        }
        slice.keys.push_back(key);
    }
    return slice;
}

} // namespace tilestride::aseprite
