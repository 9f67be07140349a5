#include "core/io/image/bitmap.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/image/picture_check.h"
#include "core/io/image/png.h"
#include "core/io/sprite/sprite_files.h"

#include <stb_image.h>

#include <cstring>
#include <memory>

namespace tilestride {
namespace {

constexpr int channelCount = 4;
static_assert(sizeof(Color) == channelCount);

Bitmap decodeBitmap(const std::string& bytes) {
    checkPicture(bytes);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, channelCount),
        stbi_image_free);
    if (!decoded || size.empty()) {
        throw ReadError({}, damagedPictureCause);
    }
    Bitmap bitmap = Bitmap::blank(size);
    std::memcpy(static_cast<void*>(bitmap.pixels.data()), decoded.get(),
                bitmap.pixels.size() * channelCount);
    return bitmap;
}

} // namespace

Bitmap Bitmap::blank(Size size) {
    const auto count = static_cast<std::size_t>(std::ptrdiff_t{size.width} * size.height);
    return {size, std::vector(count, Color::transparent())};
}

void Bitmap::paste(const Bitmap& source, const Rect& part, Point to) {
    const Point shift = to - part.origin();
    const Rect target = part.intersected(Rect::at({}, source.size))
                            .translated(shift)
                            .intersected(Rect::at({}, size));
    for (Point row = target.origin(); row.y < target.bottom(); ++row.y) {
        std::copy_n(&source.at(row - shift), target.width, &at(row));
    }
}

bool isSpriteFile(const std::filesystem::path& file) {
    const std::string ending = lowercased(toUtf8(file.extension()));
    return ending == ".aseprite" || ending == ".ase" || ending == ".json";
}

Result<Bitmap> readBitmap(const std::filesystem::path& file, const FrameArrangement& frames) {
    if (isSpriteFile(file)) {
        return readSprite(file).and_then(
            [&](const Sprite& sprite) { return drawAllFrames(sprite, frames); });
    }
    return catchReadErrors(file, [&] { return decodeBitmap(valueOrThrow(readFile(file))); });
}

std::string encodePng(const Bitmap& bitmap) {
    return encodePng(bitmap.size, {reinterpret_cast<const char*>(bitmap.pixels.data()),
                                   bitmap.pixels.size() * channelCount});
}

} // namespace tilestride
