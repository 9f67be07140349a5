#include "core/io/shipping/generated_pictures.h"

#include "core/base/text.h"
#include "core/io/file/file_names.h"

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

} // namespace tilestride
