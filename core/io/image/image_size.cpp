#include "core/io/image/image_size.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/sprite/sprite_files.h"

#include <stb_image.h>

#include <cmath>

namespace tilestride {

ImageRef withActualSize(ImageRef image) {
    if (isSpriteFile(image.path)) {
        const Result<Sprite> sprite = readSprite(image.path);
        if (const auto layout = sprite ? tryToLayOutFrames(*sprite, image.frames) : std::nullopt) {
            image.size = layout->size;
        }
    } else if (std::error_code ignored; std::filesystem::is_regular_file(image.path, ignored)) {
        Size size;
        if (stbi_info(toUtf8(image.path).c_str(), &size.width, &size.height, nullptr) == 0) {
            return image;
        }
        // A BMP that starts with its top row has a negative height.
        size.height = static_cast<int>(std::abs(std::int64_t{size.height}));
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
