#include "core/io/image/image_size.h"

#include "core/base/limits.h"
#include "core/io/sprite/sprite_files.h"

#include <cmath>
#include <fstream>

namespace tilestride {
namespace {

enum class ByteOrder { Big, Little };

/// Past the end of the file, it gives 0.
int integerAt(std::istream& file, std::streamoff offset, int bytes, ByteOrder order) {
    file.seekg(offset);
    std::uint32_t value = 0;
    for (int i = 0; i < bytes; ++i) {
        const auto byte = static_cast<std::uint32_t>(file.get());
        value |= byte << (8 * (order == ByteOrder::Big ? bytes - 1 - i : i));
    }
    return file ? static_cast<int>(value) : 0;
}

Size jpegSize(std::istream& file) {
    const auto word = [&](std::streamoff at) { return integerAt(file, at, 2, ByteOrder::Big); };
    for (std::streamoff segment = 2; word(segment) >= 0xff00; segment += 2 + word(segment + 2)) {
        // The start of a baseline, extended or progressive frame.
        if (const int marker = word(segment); marker >= 0xffc0 && marker <= 0xffc2) {
            return {word(segment + 7), word(segment + 5)};
        }
    }
    return {};
}

Size sizeInHeader(std::istream& file) {
    const auto pair = [&](std::streamoff at, int bytes, ByteOrder order) {
        return Size{integerAt(file, at, bytes, order), integerAt(file, at + bytes, bytes, order)};
    };
    std::string start(4, '\0');
    file.read(start.data(), std::ssize(start));
    if (start == "\x89PNG") {
        return pair(16, 4, ByteOrder::Big);
    }
    if (start == "GIF8") {
        return pair(6, 2, ByteOrder::Little);
    }
    if (start.starts_with("BM")) {
        return pair(18, 4, ByteOrder::Little);
    }
    return start.starts_with("\xff\xd8") ? jpegSize(file) : Size{};
}

} // namespace

ImageRef withActualSize(ImageRef image) {
    if (isSpriteFile(image.path)) {
        const Result<Sprite> sprite = readSprite(image.path);
        if (const auto layout = sprite ? tryToLayOutFrames(*sprite, image.frames) : std::nullopt) {
            image.size = layout->size;
        }
    } else if (std::error_code ignored; std::filesystem::is_regular_file(image.path, ignored)) {
        std::ifstream file(image.path, std::ios::binary);
        const Size size = sizeInHeader(file);
        if (!size.empty() && std::max(size.width, size.height) <= limits::imageSide) {
            image.size = size;
        }
    }
    return image;
}

ImageRef asTiledShowsIt(ImageRef image) {
    image.frames.firstOnly = isSpriteFile(image.path);
    return withActualSize(std::move(image));
}

ImageRef asLdtkShowsIt(ImageRef image) {
    if (isSpriteFile(image.path)) {
        if (const Result<Sprite> sprite = readSprite(image.path);
            sprite && sprite->frames.size() > 1) {
            image.frames.squareSide =
                floorToInt(std::ceil(std::sqrt(static_cast<double>(sprite->frames.size()))));
        }
    }
    return withActualSize(std::move(image));
}

} // namespace tilestride
