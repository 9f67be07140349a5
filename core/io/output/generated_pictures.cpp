#include "core/io/output/generated_pictures.h"

#include "core/base/text.h"
#include "core/io/file/file_names.h"

#include <algorithm>

namespace tilestride {

ImageRef GeneratedPictures::add(std::string_view name, Bitmap bitmap) {
    // Real images have absolute paths, so this one cannot be taken for any of them.
    const std::filesystem::path path =
        pathFromUtf8(std::to_string(m_bitmaps.size()) + '/' + portableFileName(name) + ".png");
    ImageRef image{path, bitmap.size};
    m_bitmaps.emplace(path, std::move(bitmap));
    return image;
}

const Bitmap* GeneratedPictures::find(const std::filesystem::path& image) const {
    const auto found = m_bitmaps.find(image);
    return found == m_bitmaps.end() ? nullptr : &found->second;
}

Result<Bitmap> GeneratedPictures::pixelsOf(const ImageRef& image) const {
    const Bitmap* generated = find(image.path);
    Result<Bitmap> bitmap =
        generated ? Result<Bitmap>(*generated) : readBitmap(image.path, image.frames);
    if (bitmap && image.colorKey) {
        const Color key = *image.colorKey;
        std::ranges::replace(bitmap->pixels, Color{key.red, key.green, key.blue},
                             Color::transparent());
    }
    return bitmap;
}

bool GeneratedPictures::canFind(const ImageRef& image) const {
    std::error_code ignored;
    return find(image.path) || std::filesystem::is_regular_file(image.path, ignored);
}

} // namespace tilestride
