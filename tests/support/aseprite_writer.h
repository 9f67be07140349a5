#pragma once

#include "core/io/codecs/compression.h"
#include "core/io/image/bitmap.h"

#include <initializer_list>

/// Writes small Aseprite files, chunk by chunk.
namespace tilestride::test::ase {

template <int Bytes>
std::string numbers(std::initializer_list<std::int64_t> values) {
    std::string out;
    for (const std::int64_t value : values) {
        for (int index = 0; index < Bytes; ++index) {
            out += static_cast<char>(value >> (8 * index));
        }
    }
    return out;
}
inline constexpr auto bytes = numbers<1>;
inline constexpr auto words = numbers<2>;
inline constexpr auto longs = numbers<4>;

inline std::string zeros(std::size_t count) {
    std::string out(count, '\0');
    return out;
}
inline std::string text(const std::string& name) {
    return words({std::ssize(name)}) + name;
}
inline std::string rgba(std::initializer_list<Color> colors) {
    std::string out;
    for (const Color color : colors) {
        out += bytes({color.red, color.green, color.blue, color.alpha});
    }
    return out;
}
inline std::string chunk(int type, const std::string& body) {
    return longs({std::ssize(body) + 6}) + words({type}) + body;
}

struct LayerSpec {
    int flags = 1;
    int type = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};
inline std::string layer(const LayerSpec& spec = {}) {
    return chunk(0x2004, words({spec.flags, spec.type, spec.depth, 0, 0, spec.blend}) +
                             longs({spec.opacity}) + text("layer") + zeros(4));
}

struct CelSpec {
    int layer = 0;
    Point at;
    int opacity = 255;
    int zIndex = 0;
};
inline std::string cel(const CelSpec& spec, int type, const std::string& body) {
    return chunk(0x2005, words({spec.layer, spec.at.x, spec.at.y}) + bytes({spec.opacity}) +
                             words({type, spec.zIndex}) + zeros(5) + body);
}
/// One row of pixels.
inline std::string row(const CelSpec& spec, int width, const std::string& pixels) {
    return cel(spec, 2, words({width, 1}) + compress(pixels, Compression::Zlib));
}

struct TagSpec {
    std::string name;
    int from = 0;
    int to = 0;
    int direction = 0;
    int repeat = 0;
};
inline std::string tags(const std::vector<TagSpec>& specs) {
    std::string body = words({std::ssize(specs)}) + zeros(8);
    for (const TagSpec& tag : specs) {
        body += words({tag.from, tag.to}) + bytes({tag.direction}) + words({tag.repeat}) +
                zeros(10) + text(tag.name);
    }
    return chunk(0x2018, body);
}

struct FrameSpec {
    std::vector<std::string> chunks;
    int milliseconds = 100;
};
struct Header {
    Size canvas{1, 1};
    int depth = 32;
    int flags = 1;
    int transparent = 0;
};
inline std::string file(const Header& header, const std::vector<FrameSpec>& frames) {
    std::string out = words({0xa5e0, std::ssize(frames), header.canvas.width, header.canvas.height,
                             header.depth}) +
                      longs({header.flags}) + words({70}) + zeros(8) + bytes({header.transparent});
    out.resize(124);
    for (const FrameSpec& frame : frames) {
        std::string body = words({std::ssize(frame.chunks), frame.milliseconds}) + zeros(6);
        for (const std::string& each : frame.chunks) {
            body += each;
        }
        out += chunk(0xf1fa, body);
    }
    return longs({std::ssize(out) + 4}) + out;
}

/// Frames of 8 x 8 that last as long as given, the first with a red pixel.
inline std::string animation(const std::vector<int>& durations, const std::vector<TagSpec>& specs,
                             const std::string& moreChunk = chunk(0x7777, "unknown")) {
    std::vector<FrameSpec> frames;
    frames.reserve(durations.size());
    for (const int milliseconds : durations) {
        frames.push_back({{}, milliseconds});
    }
    frames[0].chunks = {layer(), tags(specs), moreChunk, row({}, 1, rgba({{255, 0, 0}}))};
    return file({{8, 8}}, frames);
}

} // namespace tilestride::test::ase
