#include "core/io/formats/sprite_formats.h"

#include "core/io/formats/formats.h"
#include "core/io/sprite/sprite_files.h"

namespace tilestride {

bool holdsSprite(const std::filesystem::path& file) {
    if (!isSpriteFile(file)) {
        return false;
    }
    const Result<const Format*> format = readerFor(file);
    return format && (*format)->read == openSprite;
}

} // namespace tilestride
